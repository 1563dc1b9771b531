<script lang="ts">
  import { withGame } from '$lib/engine/scoring/rule-sets.ts';
  import { POP_SIZES, type Rules } from '$lib/engine/rules.ts';
  import { plainGroupSize } from '$lib/engine/scoring/score.ts';
  import type { Scoring } from '$lib/engine/scoring/scoring.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import CharacterChoice from './CharacterChoice.svelte';
  import { names } from './name-text.ts';
  import TableField from './TableField.svelte';
  import { t } from './text.ts';

  const { rules, onchange }: { rules: Rules; onchange: (rules: Rules) => void } = $props();
  const { scoring, popSize } = $derived(rules);
  const score = (by: Scoring): void => onchange({ ...rules, scoring: by });
</script>

<Choice
  label={t.game}
  value={scoring.game}
  options={Object.keys(names.games) as Scoring['game'][]}
  name={(game) => names.games[game]}
  onchange={(game) => onchange(withGame(rules, game))}
/>
<p class="muted">{t.about[scoring.game]}</p>
{#if scoring.game === 'fever'}
  <CharacterChoice {scoring} onchange={score} />
{:else if scoring.game === 'custom'}
  {#each ['chain', 'colour', 'link'] as const as name (name)}
    <TableField
      {name}
      label={t.tables[name](plainGroupSize(popSize))}
      table={scoring[name]}
      onchange={(table) => score({ ...scoring, [name]: table })}
    />
  {/each}
{/if}
<Choice
  label={t.popSize}
  value={popSize}
  options={POP_SIZES}
  name={String}
  onchange={(size) => onchange({ ...rules, popSize: size })}
/>
