<script lang="ts">
  import { placementIndex, type Placement } from '$lib/engine/pair.ts';
  import type { TriggerMap } from '$lib/search/coach/trigger-map.ts';
  import { warningText } from '$lib/ui/parts/coach/wording.ts';

  const { map, placement }: { map?: TriggerMap; placement: Placement } = $props();
  const outcome = $derived(map?.outcomes[placementIndex(placement)]);
  const warning = $derived(outcome ? warningText(map!.triggers[0]?.links ?? 0, outcome) : '');
</script>

<div role="status">
  {#if warning}<p class="note warn">{warning}</p>{/if}
</div>

<style>
  :global(.stage) > div {
    position: absolute;
    top: 0;
    right: 0;
    left: 7%;
    pointer-events: none;
  }
  p {
    padding: 3px 4px;
    font-size: 0.86rem;
    font-weight: 600;
    text-align: center;
  }
</style>
