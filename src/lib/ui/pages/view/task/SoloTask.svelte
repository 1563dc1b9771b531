<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isPair } from '$lib/engine/pair.ts';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { runHotkey } from '$lib/platform/input/hotkeys.ts';
  import { mainChain } from '$lib/reading/main-chain.ts';
  import { noteAt, type Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { SoloRun } from '$lib/state/viewer/solo-run.svelte.ts';
  import { ROOT } from '$lib/study/tree.ts';
  import { planOf } from '$lib/training/tasks/form-aim.ts';
  import Note from '$lib/ui/parts/notes/Note.svelte';
  import type { Target } from '$lib/ui/parts/notes/references.ts';
  import { spotOf } from '$lib/ui/parts/notes/spot.ts';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import Victory from '$lib/ui/parts/play/Victory.svelte';
  import { pairName, placementName } from '$lib/ui/parts/play/wording.ts';
  import { chainMarks, slotsOf } from '$lib/ui/parts/puzzle/build-marks.ts';
  import { howToPlay } from '$lib/ui/parts/puzzle/how-to-play.ts';
  import PairList from '$lib/ui/parts/puzzle/PairList.svelte';
  import { taskText } from '$lib/ui/parts/puzzle/task-text.ts';
  import NoteCard from '../NoteCard.svelte';
  import Afterwards from './Afterwards.svelte';
  import { keeperFor, services } from './services.svelte.ts';
  import NotKept from './NotKept.svelte';
  import SoloBoard from './SoloBoard.svelte';
  import SoloControls from './SoloControls.svelte';
  import { t } from './text.ts';
  import { linksAsked, missText } from './wording.ts';

  /** It plays the chapter that is in view as it is made: key it on that. */
  const { reader, hash }: { reader: Reader; hash: string } = $props();
  const { replay, run } = untrack(() => ({
    replay: reader.replay,
    run: new SoloRun(reader.chapter, keeperFor(reader), services)
  }));
  const { chapter, task, setup, player, controller } = run;
  const { play, verdict, isShown, help, pair, pose } = $derived(run);
  const { field } = $derived(play.position);
  const made = $derived(play.placements.length);
  const note = $derived(noteAt(chapter, play.node ?? ROOT));
  const isForm = task.kind === 'build' && 'form' in task.aim;
  /** NEXT shows two pairs and no ojama, and a puzzle is planned on them all. */
  const listsPairs = task.kind === 'goal' && (setup.queue.length > 3 || !setup.queue.every(isPair));
  const plan = $derived(isForm ? planOf(chapter, field) : undefined);
  const held = $derived(mainChain(field, setup.rules));
  const guide = $derived(
    plan ? slotsOf(field, plan) : help?.kind === 'chain' ? chainMarks(field, held) : undefined
  );

  const status = $derived.by((): [tone: string, text: string] | undefined => {
    if (help)
      return [
        '',
        help.kind === 'chain' ? t.holds(held.chain.links.length, linksAsked(task)) : t.help[help.kind]
      ];
    if (isShown) return ['', play.verdict === 'solved' ? t.shown : t.shownSoFar(made)];
    if (verdict === 'failed') return ['warn', missText(run)];
    if (!pair || !made) return undefined;
    if (isForm && !plan) return ['warn', t.broken];
    return task.kind === 'moves' && !task.goal ? ['good', t.right] : undefined;
  });
  const isWon = $derived(verdict === 'solved' && !isShown);

  function onpoint(target?: Target): void {
    player.spot = player.last ? spotOf(target, player.chain, player.step) : spotOf(target, held.chain, 0);
  }

  onMount(() => {
    const disconnect = connectDevices([controller]);
    return () => (disconnect(), run.stop());
  });
  $effect(() => {
    const node = verdict === 'solved' ? play.node : undefined;
    untrack(() => reader.reach(node));
  });
</script>

<svelte:window onkeydown={(event) => runHotkey(event, { ArrowUp: () => controller.tap('turnRight') })} />
<SoloBoard {run} {replay} {guide} />
<NoteCard {reader} {note}>
  {#snippet above()}
    {#if !isWon && !isShown}
      <p class="aim">
        <b data-testid="aim">{taskText(chapter)}</b>
        {#if play.verdict === 'playing' && made + play.pairsLeft > 1}
          <span class="muted">
            {task.kind === 'moves' ? t.nthMove(made + 1, made + play.pairsLeft) : t.pairsLeft(play.pairsLeft)}
          </span>
        {/if}
      </p>
    {/if}
    <div data-testid="verdict">
      {#if isWon}
        <Victory title={task.kind === 'moves' ? t.right : t.solved} />
      {:else if status}
        <p class={['note', status[0]]}><b>{status[1]}</b></p>
      {/if}
    </div>
  {/snippet}
  {#if listsPairs && verdict === 'playing'}<PairList queue={setup.queue} due={play.position.next} />{/if}
  {#if note}<Note text={note} {onpoint} />{/if}
  <NotKept />
  {#if run.keeper.isDone}<Afterwards {reader} {hash} />{:else if !made && self === top}<p class="muted how">
      {howToPlay()}
    </p>{/if}
  {#snippet beneath()}
    <p class="unseen" aria-live="polite">
      {#if pair}
        {pairName(pair)}: {placementName(pose)}.
        {#if help?.placement}{playText.actions.hint}: {placementName(help.placement)}{/if}
      {/if}
    </p>
  {/snippet}
</NoteCard>
<SoloControls {run} {reader} />

<style>
  .aim {
    padding: 2px 8px 4px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .aim b {
    font-size: 1.1em;
  }
  span {
    font-weight: 700;
    white-space: nowrap;
  }
  .how {
    margin-top: auto;
    font-size: max(12px, 0.85em);
  }
  .note {
    padding-block: 4px;
    line-height: 1.3;
  }
</style>
