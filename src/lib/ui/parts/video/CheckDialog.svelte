<script lang="ts">
  import { untrack } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import { wellInset } from '$lib/board/geometry.ts';
  import { rowsOfField, sameField, withCell, type Cell, type Field } from '$lib/engine/field.ts';
  import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
  import { clockTime } from '$lib/platform/language/i18n.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import type { Painter } from '$lib/state/study/painter.ts';
  import { record, redo, startHistory, undo, type History } from '$lib/study/history.ts';
  import { isMatch, type Footage } from '$lib/study/study.ts';
  import { words } from '$lib/ui/app/text.ts';
  import UndoRedo from '$lib/ui/app/UndoRedo.svelte';
  import { askBeforeLeaving } from '$lib/ui/app/workspace.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { confirm, correct, type Place } from '$lib/vision/video/checking.ts';
  import CheckLayout from '../framing/CheckLayout.svelte';
  import PaintSurface from '../painting/PaintSurface.svelte';
  import Palette from '../painting/Palette.svelte';
  import { asCorrected } from './as-corrected.ts';
  import { t } from './text.ts';
  import VideoView from './VideoView.svelte';

  interface Props {
    open: OpenStudy;
    file: File;
    footage: Footage;
    place: Place;
    /** How many doubtful places the study has. */
    left: number;
    onnext: () => void;
    /** Undo has come back to an earlier place. */
    onreturn: (place: Place) => void;
    onclose: () => void;
  }
  const { open, file, footage, place, left, onnext, onreturn, onclose }: Props = $props();
  /** How far the video can be wound either way, in seconds. */
  const REACH = 5;
  /** The places at which this dialog has changed the study, each of which is one step of the study's undo. */
  let changed: Place[] = $state.raw([]);
  const strokesAt = new WeakMap<Place, History<Field>>();
  const corrected = $derived(
    asCorrected(
      untrack(() => open.chapter),
      place
    )
  );
  let strokes = $derived(strokesAt.get(place) ?? startHistory(corrected.field));
  const field = $derived(strokes.present);
  const shown = $derived((footage.start + place.frame) / FRAMES_PER_SECOND);
  let seconds = $derived(shown);
  let brush: Cell = $state('R');
  let cursor: number | undefined = $state();
  const isDoubtful = $derived(place.doubts.length > 0);

  const painter: Painter = {
    tool: 'paint',
    marking: false,
    pen: undefined,
    get field() {
      return field;
    },
    get brush() {
      return brush;
    },
    pick: (cell) => (brush = cell),
    setField(painted, gesture) {
      if (!sameField(painted, field)) strokes = record(strokes, painted, gesture);
    },
    apply: (index) => painter.setField(withCell(field, index, brush))
  };

  const history = {
    get canUndo() {
      return strokes.past !== null || changed.length > 0;
    },
    get canRedo() {
      return strokes.future !== null;
    },
    undo(): void {
      const earlier = changed.at(-1);
      if (strokes.past || !earlier) return void (strokes = undo(strokes));
      changed = changed.slice(0, -1);
      open.undo();
      onreturn(earlier);
    },
    redo: (): void => void (strokes = redo(strokes))
  };
  $effect(() => (strokes.past ? askBeforeLeaving() : undefined));

  /** However the player leaves a place, what was painted there is kept. */
  function keep(isConfirmed: boolean = false): void {
    const { study } = open;
    const gesture = {};
    open.run(correct(corrected, field), gesture);
    if (isConfirmed) open.run(confirm(place), gesture);
    if (open.study === study) return;
    strokesAt.set(place, strokes);
    changed = [...changed, place];
  }

  function close(): void {
    keep();
    onclose();
  }

  function accept(): void {
    keep(true);
    if (isDoubtful) onnext();
    else onclose();
  }

  function skip(): void {
    keep();
    onnext();
  }
</script>

<Dialog title={isDoubtful ? t.doubtsLeft(left) : t.correctField} onclose={close}>
  <CheckLayout --pair="min(100%, max(240px, 100dvh - 310px))">
    {#snippet pair()}
      <div class="filmed">
        <div class="well" style={wellInset(0)}>
          <div class="visible"><VideoView {file} {seconds} crop={footage.crops[place.seat]} /></div>
        </div>
      </div>
      <PaintSurface {painter} oncursor={(cell) => (cursor = cell)}>
        <Board
          {field}
          label="{words.field}: {rowsOfField(field).join(' ')}"
          marks={{ glow: place.doubts, cursor }}
        />
      </PaintSurface>
    {/snippet}
    <div class="setting">
      <b>{isMatch(open.chapter) ? t.sides[place.seat] : ''} {clockTime(seconds)}</b>
      <input
        class="grow"
        type="range"
        min={shown - REACH}
        max={shown + REACH}
        step="0.1"
        aria-label={t.wind}
        aria-valuetext={t.wound(seconds - shown)}
        value={Math.max(0, seconds)}
        oninput={(event) => (seconds = Math.max(0, event.currentTarget.valueAsNumber))}
      />
    </div>
    <Palette inRow {painter} />
    <p class="muted">{t.checkHelp}</p>
    <div class="setting">
      <UndoRedo open={history} />
      {#if isDoubtful}<button disabled={left < 2} onclick={skip}>{t.skip}</button>{/if}
      <button class="primary grow" onclick={accept}>{t.isRight}</button>
    </div>
  </CheckLayout>
</Dialog>

<style>
  .filmed {
    position: relative;
  }
  .well {
    position: absolute;
  }
  /* Level with the board's rows, below its hidden one. */
  .visible {
    position: relative;
    margin-top: calc(100% / 6);
    aspect-ratio: 6 / 12;
    overflow: hidden;
    border-radius: 6px;
    background: var(--well);
  }
</style>
