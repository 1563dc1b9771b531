<script lang="ts">
  import Show from '@lucide/svelte/icons/eye';
  import Hint from '@lucide/svelte/icons/lightbulb';
  import Undo from '@lucide/svelte/icons/step-back';
  import { runHotkey } from '$lib/platform/input/hotkeys.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import type { SoloRun } from '$lib/state/viewer/solo-run.svelte.ts';
  import { solutionOf } from '$lib/training/tasks/judge.ts';
  import { focus } from '$lib/ui/kit/focus.ts';
  import ActionButton from '$lib/ui/parts/play/ActionButton.svelte';
  import PadButtons from '$lib/ui/parts/play/PadButtons.svelte';
  import { t as viewText } from '../text.ts';
  import { t } from './text.ts';

  const { run, reader }: { run: SoloRun; reader: Reader } = $props();
  const { controller, play, verdict, isShown } = $derived(run);
  const isOver = $derived(isShown || verdict === 'solved');
  const hasNothingToShow = $derived(run.task.kind === 'build' && !solutionOf(run.chapter));
  const again = { label: t.tryAgain, run: (): void => run.tryAgain() };
  const ways = $derived.by(() => {
    if (verdict === 'failed') return [again];
    if (isShown && play.verdict === 'playing')
      return [{ label: viewText.ahead.move, run: () => run.showMe() }, again];
    if (!isOver) return undefined;
    return reader.ahead
      ? [{ label: viewText.ahead[reader.ahead], run: () => reader.next() }, again]
      : [again];
  });
</script>

<!-- A click on the field takes the focus from the obvious button. -->
<svelte:window onkeydown={(event) => runHotkey(event, { Enter: ways?.[0].run })} />
<div class="controls">
  <div class="tools">
    <ActionButton {controller} action="undo" icon={Undo} disabled={!play.placements.length} />
    <ActionButton {controller} action="hint" icon={Hint} disabled={isOver} />
    <button disabled={isOver} onclick={() => run.showMe()}>
      <Show />{hasNothingToShow ? t.giveUp : t.showMe}
    </button>
  </div>
  {#if ways}
    <div class="even ways">
      {#each ways as way, order (order)}
        <button class={{ primary: !order }} onclick={way.run} {@attach !order && focus}>{way.label}</button>
      {/each}
    </div>
  {:else}
    <PadButtons {controller} labelled />
  {/if}
</div>

<style>
  .controls {
    display: grid;
    grid-area: controls;
    gap: 5px;
  }
  .tools {
    display: flex;
    gap: 5px;
  }
  .tools :global(button) {
    flex: auto;
    gap: 4px;
    padding: 0 4px;
    white-space: nowrap;
  }
</style>
