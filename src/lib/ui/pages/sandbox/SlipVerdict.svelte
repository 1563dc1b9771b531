<script lang="ts">
  import { isSameDrop } from '$lib/search/coach/placements.ts';
  import type { Reviewer } from '$lib/state/play/reviewer.svelte.ts';
  import { t } from '$lib/ui/parts/coach/text.ts';
  import { verdictText } from '$lib/ui/parts/coach/wording.ts';

  const { reviewer }: { reviewer: Reviewer } = $props();
  const { open: slip, attempt, reviewed } = $derived(reviewer);
  const tried = $derived(
    attempt &&
      slip!.tries.find(({ placement }) =>
        isSameDrop(reviewed!.moves[slip!.move].pairs[0], placement, attempt)
      )
  );
</script>

<div role="status">
  {#if tried}
    <p class={['note', tried.asGood ? 'good' : 'warn']}>{tried.asGood ? t.found : verdictText(tried)}</p>
  {:else if reviewer.atSlip && !reviewer.revealed}
    <p class="note">{t.yourTurn}</p>
  {/if}
</div>
