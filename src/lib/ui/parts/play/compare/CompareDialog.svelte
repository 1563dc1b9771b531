<script lang="ts">
  import First from '@lucide/svelte/icons/chevron-first';
  import Last from '@lucide/svelte/icons/chevron-last';
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import type { Turn } from '$lib/engine/play.ts';
  import { compareLines } from '$lib/game/comparison.ts';
  import { runHotkey } from '$lib/platform/input/hotkeys.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { lineEnds, nearestLineEnd, pairsUpTo, turnOffOf } from '$lib/study/lines.ts';
  import { shorten } from '$lib/study/shorten.ts';
  import { ROOT, pathTo, type MoveNode } from '$lib/study/tree.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { t as scoreText } from '../../score/text.ts';
  import ComparedField from './ComparedField.svelte';
  import ComparedFigures from './ComparedFigures.svelte';
  import { t } from './text.ts';

  interface Props {
    open: OpenStudy;
    ongo: (node: number) => void;
    onclose: () => void;
  }
  const { open, ongo, onclose }: Props = $props();
  const { tree, replay, line, node } = untrack(() => ({
    ...open.view,
    tree: open.tree,
    replay: open.replay,
    line: open.line
  }));
  // The browser's Back can bring another study.
  $effect(() => open.on({ replaced: onclose }));

  const ends = lineEnds(tree);
  const nearest = [line.at(-1), nearestLineEnd(tree, line, node)];
  /** Indices in `ends`. */
  const chosen = $state(ends.flatMap((end, index) => (nearest.includes(end) ? [index] : [])));
  const paths = $derived(chosen.map((index) => pathTo(tree, ends[index].id)));
  const played = (path: MoveNode[]): Turn[] => path.map(({ id }) => replay.turnAt(tree, id)!);
  const { difference, lines } = $derived(compareLines(replay.start, [played(paths[0]), played(paths[1])]));
  const last = $derived(Math.max(...lines.map((strides) => strides.length - 1)));
  /** The last move that they share can be looked at too. */
  const first = $derived(Math.max(0, (difference ?? 0) - 1));
  // Other lines start at their own difference, even where that is the same move.
  let move = $derived.by(() => (void lines, difference ?? last));
  const strides = $derived(lines.map((strides) => strides[move] ?? strides.at(-1)!));
  let area: HTMLElement | undefined = $state();

  function nameOf(end: MoveNode, index: number): string {
    const turnOff = turnOffOf(tree, end.id);
    if (!turnOff) return t.mainLine;
    const name = shorten(turnOff.note.split('\n')[0], 30) || t.from(pairsUpTo(tree, turnOff.parent) + 1);
    return `${index + 1}. ${name}`;
  }

  /** Choosing the other side's line swaps them. */
  function choose(side: number, index: number): void {
    if (chosen[1 - side] === index) chosen[1 - side] = chosen[side];
    chosen[side] = index;
  }

  const nodesOf = (side: number): MoveNode[] =>
    paths[side].filter((node) => strides[side].turns.some((turn) => turn.move === node.move));

  function leaveFor(side: number): void {
    const [id, end] = [nodesOf(side)[0]?.id ?? ROOT, ends[chosen[side]].id];
    // By way of its end, so that a move which both share goes on into this line.
    ongo(end);
    ongo(id);
    onclose();
  }

  const step = (to: number): void => void (move = Math.min(Math.max(to, first), last));
  const hotkeys = {
    ArrowLeft: () => step(move - 1),
    ArrowRight: () => step(move + 1),
    Home: () => step(difference ?? 0),
    End: () => step(last)
  };
</script>

<svelte:window onkeydown={(event) => runHotkey(event, hotkeys, area)} />
<Dialog title={t.compare} {onclose}>
  <div class="comparison" bind:this={area}>
    <div class="even choices">
      {#each chosen as value, side (side)}
        <select
          aria-label={t.sides[side]}
          {value}
          onchange={(event) => choose(side, event.currentTarget.selectedIndex)}
        >
          {#each ends as end, index (end.id)}<option value={index}>{nameOf(end, index)}</option>{/each}
        </select>
      {/each}
    </div>
    <div class="even fields">
      {#each strides as stride, side (side)}
        <ComparedField
          {stride}
          label={t.sides[side]}
          endedAt={move < lines[side].length ? undefined : lines[side].length - 1}
          ongo={() => leaveFor(side)}
        />
      {/each}
    </div>
    <div class="figures">
      <ComparedFigures {lines} {move} {difference} rules={replay.setup.rules} />
    </div>
    <div class="steps">
      <IconButton icon={First} label={t.toDifference} onclick={hotkeys.Home} />
      <IconButton icon={Back} label={scoreText.back} onclick={hotkeys.ArrowLeft} />
      <label>
        <b class="one-line" aria-hidden="true">{t.moveOf(move, last)}</b>
        <!-- svelte-ignore a11y_autofocus -->
        <input
          type="range"
          aria-label={t.move}
          aria-valuetext={t.moveOf(move, last)}
          min={first}
          max={last}
          value={move}
          oninput={(event) => step(event.currentTarget.valueAsNumber)}
          autofocus
        />
      </label>
      <IconButton icon={Forward} label={scoreText.forward} class="primary" onclick={hotkeys.ArrowRight} />
      <IconButton icon={Last} label={scoreText.last} onclick={hotkeys.End} />
    </div>
    <div class="even notes">
      {#each lines as { length }, side (side)}
        <div>
          {#each move < length ? nodesOf(side) : [] as { id, note } (id)}
            {#if note}<p class="note">{note}</p>{/if}
          {/each}
        </div>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  /* Held at the top, so that a note's coming and going does not move the buttons. */
  :global(dialog):has(.comparison) {
    margin-top: 12px;
  }
  .comparison {
    --board: clamp(96px, (100svh - 385px) / 2.02, 240px);
    display: grid;
    grid-template: 'choices' 'fields' 'figures' 'steps' 'notes' / minmax(0, 1fr);
    gap: 4px 16px;
    margin-block: -8px -12px;
  }
  .choices {
    grid-area: choices;
  }
  select {
    text-overflow: ellipsis;
  }
  .fields {
    grid-area: fields;
  }
  .figures {
    grid-area: figures;
  }
  .steps {
    display: flex;
    grid-area: steps;
    gap: 4px;
  }
  label {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: 0.86rem;
    text-align: center;
  }
  input {
    width: 100%;
    margin: 0;
  }
  .notes {
    grid-area: notes;
    padding-bottom: 4px;
    white-space: pre-line;
  }
  @media (orientation: landscape) {
    :global(dialog):has(.comparison) {
      width: fit-content;
    }
    .comparison {
      --board: clamp(90px, (100svh - 128px) / 2.02, 250px);
      grid-template:
        'fields choices' auto
        'fields figures' auto
        'fields steps' auto
        'fields notes' 1fr / calc(2 * max(var(--board), 136px) + 5px) minmax(0, 25rem);
      row-gap: clamp(4px, 5svh - 14px, 16px);
    }
    .fields {
      margin-bottom: min(12px, 5svh - 14px);
    }
  }
</style>
