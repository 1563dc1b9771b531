<script lang="ts">
  import { withGame } from '$lib/engine/scoring/rule-sets.ts';
  import { POP_SIZES, type Rules } from '$lib/engine/rules.ts';
  import { plainGroupSize } from '$lib/engine/scoring/score.ts';
  import type { Scoring } from '$lib/engine/scoring/scoring.ts';
  import { loadRuleSet, saveRuleSet } from '$lib/platform/storage/editor-memory.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import CharacterChoice from './CharacterChoice.svelte';
  import { names } from './name-text.ts';
  import TableField from './TableField.svelte';
  import { t } from './text.ts';

  const { place, rules, onchange }: { place: string; rules: Rules; onchange: (rules: Rules) => void } =
    $props();
  const { scoring, popSize } = $derived(rules);
  const score = (by: Scoring): void => onchange({ ...rules, scoring: by });
  /** The scoring that the last switch started a game with, which is not worth keeping. */
  let untouched = '';

  /** A game comes back with the character or the tables that it was left with, and custom tables with their rate. */
  function switchTo(game: Scoring['game']): void {
    if (JSON.stringify(scoring) !== untouched) saveRuleSet(place, rules);
    const fresh = withGame(rules, game);
    const left = loadRuleSet(place, game);
    untouched = left ? '' : JSON.stringify(fresh.scoring);
    onchange(
      left ? { ...fresh, scoring: left.scoring, rate: (game === 'custom' ? left : fresh).rate } : fresh
    );
  }
</script>

<Choice
  label={t.game}
  value={scoring.game}
  options={Object.keys(names.games) as Scoring['game'][]}
  name={(game) => names.games[game]}
  onchange={switchTo}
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
