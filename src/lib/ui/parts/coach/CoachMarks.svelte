<svelte:options namespace="svg" />

<script lang="ts">
  import BoardMarks from '$lib/board/BoardMarks.svelte';
  import { landPair } from '$lib/engine/landing.ts';
  import type { Placement } from '$lib/engine/pair.ts';
  import type { Coach } from '$lib/state/play/coach.svelte.ts';
  import HintGhosts from './HintGhosts.svelte';
  import TriggerChips from './TriggerChips.svelte';

  /** `aim` is where the player is holding the pair, whose own ghost takes its cells. */
  const { coach, aim }: { coach: Coach; aim?: Placement } = $props();
  const { sight, map, shown } = $derived(coach);
  const taken = $derived(
    [shown?.placement, aim]
      .flatMap((placement) =>
        sight && shown && placement ? landPair(sight.field, sight.pairs[0], placement).halves : []
      )
      .map(({ index }) => index)
  );
</script>

{#if sight && shown}
  {const glow = $derived(shown.reason.cells.filter((cell) => !taken.includes(cell)))}
  {const ghosts = $derived(shown.plan.filter(({ index }) => !taken.includes(index) && !glow.includes(index)))}
  <g data-testid="plan"><BoardMarks field={sight.field} marks={{ glow, ghosts }} /></g>
  <HintGhosts field={sight.field} pair={sight.pairs[0]} placement={shown.placement} />
{:else if sight && map.answer}
  <TriggerChips field={sight.field} triggers={map.answer.triggers} clearance={sight.pairs.length ? 2 : 0} />
{/if}
