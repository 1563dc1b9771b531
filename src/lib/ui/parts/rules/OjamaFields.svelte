<script lang="ts">
  import { MAX_MATCH_SECONDS, MAX_RATE, rateOf, type Rules } from '$lib/engine/rules.ts';
  import { allClearPoints } from '$lib/engine/scoring/scoring.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import NumberField from '$lib/ui/kit/NumberField.svelte';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import { t } from './text.ts';

  const { rules, onchange }: { rules: Rules; onchange: (rules: Rules) => void } = $props();
  const set = (changes: Partial<Rules>): void => onchange({ ...rules, ...changes });
</script>

{#if rules.scoring.game !== 'puyo1' || rules.matchSeconds !== null}
  <Choice
    label={t.rateFrom}
    value={rules.matchSeconds === null ? 'fixed' : 'time'}
    options={['fixed', 'time'] as const}
    name={(source) => t.rateSources[source]}
    onchange={(source) => set({ matchSeconds: source === 'time' ? 0 : null })}
  />
{/if}
{#if rules.matchSeconds === null}
  <NumberField
    label={t.pointsPerOjama}
    value={rules.rate}
    min={1}
    max={MAX_RATE}
    onchange={(rate) => set({ rate })}
  />
{:else}
  <NumberField
    label={t.matchSeconds}
    value={rules.matchSeconds}
    min={0}
    max={MAX_MATCH_SECONDS}
    onchange={(matchSeconds) => set({ matchSeconds })}
  />
  <p class="note">{t.rateNow(rateOf(rules))}</p>
{/if}
<NumberField
  label={t.carried}
  value={rules.carried}
  min={0}
  max={9999}
  onchange={(carried) => set({ carried })}
/>
{#if allClearPoints(rules.scoring)}
  <Switch
    label={t.allClearHeld}
    checked={rules.allClearHeld}
    onchange={(allClearHeld) => set({ allClearHeld })}
  />
  <Choice
    label={t.allClearPaid}
    value={rules.allClearPaid}
    options={['nextChain', 'atOnce'] as const}
    name={(when) => t.paid[when]}
    onchange={(allClearPaid) => set({ allClearPaid })}
  />
{/if}
