<script lang="ts">
  import { VISIBLE_PAIRS } from '$lib/engine/supply.ts';
  import type { Corrections } from '$lib/state/study/corrections.svelte.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import PairIcon from '../play/PairIcon.svelte';
  import { t } from './text.ts';

  const { corrections, warning }: { corrections: Corrections; warning?: string } = $props();
  const { found, queue, pairs } = $derived(corrections);
  const help = $derived(t.pairsHelp[found.inHand ? 'inHand' : found.next ? 'next' : 'none']);
  const problem = $derived(queue.ok ? warning : problemText(queue.error));
  const id = $props.id();
</script>

<div class="pairs">
  {#each pairs.slice(0, VISIBLE_PAIRS) as pair, order (order)}<PairIcon {pair} size="19px" upright />{/each}
  <input
    aria-label={t.pairs}
    aria-describedby={id}
    aria-invalid={!queue.ok}
    placeholder="{t.pairs}: RG BB YR"
    spellcheck="false"
    autocapitalize="characters"
    bind:value={() => corrections.queueText, (text) => corrections.typeQueue(text)}
  />
</div>
<p {id} class={problem ? 'note warn' : 'muted'}>{problem ?? help}</p>

<style>
  .pairs {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
