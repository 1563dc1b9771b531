<script lang="ts">
  import type { Placement } from '$lib/engine/pair.ts';
  import type { Cost } from '$lib/search/account/costs.ts';
  import type { Coach } from '$lib/state/play/coach.svelte.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { placementSign } from '../play/wording.ts';
  import { costsText } from './cost-text.ts';
  import { reasonText } from './reason-text.ts';
  import { t } from './text.ts';
  import { verdictText } from './wording.ts';

  /** `aim` is where the player is holding the pair. */
  const { coach, aim, withReason }: { coach: Coach; aim: Placement; withReason?: boolean } = $props();
  const { shown, hints } = $derived(coach);
  const own = $derived(coach.watching ? undefined : coach.hintFor(aim));
  /** On a phone there is room for the gravest fault alone. That a move fires is no fault. */
  const fitting = (costs: Cost[]): Cost[] =>
    withReason ? costs.slice(0, costs[0]?.kind === 'fires' ? 2 : 1) : costs;
</script>

<div role="status" class={{ withReason }}>
  {#if withReason && hints.error}<SearchStatus search={hints} />{/if}
  {#if withReason && shown}<p data-testid="reason">
      <b>{placementSign(shown.placement)}</b>
      {reasonText(shown.reason)}
      {costsText(shown.costs)}
    </p>{/if}
  {#if own && own !== hints.answer?.[0]}
    <p class={['note', own.asGood ? 'good' : 'warn']} data-testid="why-not">
      <b>{t.whyNot(placementSign(aim))}</b>
      {verdictText({ ...own, costs: fitting(own.costs) })}
    </p>
  {/if}
</div>

<style>
  .withReason {
    font-size: 12px;
    line-height: 1.25;
  }
  .withReason p {
    margin-top: 2px;
    padding: 1px 6px;
  }
</style>
