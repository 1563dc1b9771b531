<script lang="ts">
  import { onMount } from 'svelte';
  import { resolveChain } from '$lib/engine/chain.ts';
  import type { Field } from '$lib/engine/field.ts';
  import { popOrder } from '$lib/engine/pop-order.ts';
  import type { Rules } from '$lib/engine/rules.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import { makeChapter } from '$lib/study/study.ts';
  import { newStudy } from '$lib/study/view.ts';
  import ChainBoard from './ChainBoard.svelte';
  import FormulaLine from './FormulaLine.svelte';
  import LinkTable from './LinkTable.svelte';
  import { workingText } from './working-text.ts';
  import Transport from './Transport.svelte';

  interface Props {
    title: string;
    field: Field;
    rules: Rules;
    /** The puyos that set the chain off. */
    glow?: number[];
    note?: string;
    onclose: () => void;
  }
  const { title, field, rules, glow, note, onclose }: Props = $props();

  const chain = $derived(resolveChain(field, rules));
  const player = new ChainPlayer(() => chain, settings);
  onMount(() => () => player.go(0));

  function onkeydown({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: ',', ArrowRight: '.' }[key] ?? key;
    if (step !== ' ') player.hotkeys[step]?.();
  }

  function examine(): void {
    openIn('editor', newStudy([makeChapter({ field, rules })]), 'improve');
    onclose();
  }
</script>

<svelte:window {onkeydown} />
<Dialog {title} {onclose}>
  <div class="preview">
    <div class="field">
      <ChainBoard {player} start={field} marks={player.step ? {} : { labels: popOrder(chain), glow }} />
    </div>
    <div class="stack">
      <Transport {player} />
      <FormulaLine {player} />
      <LinkTable {chain} step={player.step} onstep={(step) => player.go(step)} />
      {#if note}<p class="muted">{note}</p>{/if}
      <button onclick={examine}>{workingText.examine}</button>
    </div>
  </div>
</Dialog>

<style>
  .preview {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 12px;
  }
  .field {
    width: min(210px, 29svh);
  }
  .stack {
    flex: 1 1 290px;
  }
  .stack > :global(*) {
    flex: none;
  }
  @media (min-width: 600px) {
    .stack {
      position: relative;
      max-height: 440px;
      overflow-y: auto;
    }
  }
</style>
