<script lang="ts">
  import type { Placement } from '$lib/engine/pair.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import type { Coach } from '$lib/state/play/coach.svelte.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import { warningText } from '$lib/ui/parts/coach/warning-text.ts';

  /** `aim` is where the player is holding the pair, while it can be moved. */
  const { coach, aim }: { coach: Coach; aim?: Placement } = $props();
  const harm = new Query(search, 'warningFor', () => {
    const { sight, watching } = coach;
    if (!settings.triggerMap || watching || !aim || !sight?.pairs.length) return;
    return { ...sight, placement: { column: aim.column, direction: aim.direction } };
  });
  // The hint's own sentence says what its move gives up.
  const isHint = $derived(aim && coach.shown && coach.hintFor(aim) === coach.shown);
  const warning = $derived(harm.answer && !isHint ? warningText(harm.answer) : '');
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
