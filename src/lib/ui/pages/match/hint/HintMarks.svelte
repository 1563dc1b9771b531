<svelte:options namespace="svg" />

<script lang="ts">
  import BoardMarks from '$lib/board/BoardMarks.svelte';
  import type { HintChoice } from '$lib/state/match/match-hint.svelte.ts';
  import HintGhosts from '$lib/ui/parts/coach/HintGhosts.svelte';

  const { shown }: { shown: HintChoice } = $props();
  const { field, pairs } = $derived(shown.situation.own);
  const attack = $derived(shown.reason.threat?.attack);
  /** The rest of the line, unless a drop comes between. */
  const later = $derived(attack && !attack.fallen ? attack.halves.slice(1) : []);
  const labels = $derived(new Map(later.flatMap((pair, nth) => pair.map(({ index }) => [index, nth + 2]))));
</script>

<BoardMarks {field} marks={{ ghosts: later.flat(), labels }} />
<HintGhosts {field} pair={pairs[0]} placement={shown.placement} />
