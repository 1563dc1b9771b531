<svelte:options namespace="svg" />

<script lang="ts">
  import type { Coach } from '$lib/state/coach.svelte.ts';
  import HintGhosts from './HintGhosts.svelte';
  import TriggerChips from './TriggerChips.svelte';

  const { coach }: { coach: Coach } = $props();
  const { sight, map, hints, singled } = $derived(coach);
</script>

{#if sight && map.answer && !hints.answer}
  <TriggerChips field={sight.field} triggers={map.answer.triggers} clearance={sight.pairs.length ? 2 : 0} />
{/if}
{#if sight && hints.answer}
  <HintGhosts
    field={sight.field}
    pair={sight.pairs[0]}
    placements={hints.answer.map(({ placement }) => placement)}
    {singled}
  />
{/if}
