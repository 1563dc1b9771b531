import type { Marks } from '$lib/board/marks.ts';
import { withCell, type Cell, type Field } from '$lib/engine/field.ts';
import { forBoth, type Both, type Seat } from '$lib/engine/seat.ts';
import { changeSide } from '$lib/match/commands.ts';
import { marksOnSide } from '$lib/match/marks.ts';
import { fieldsOf } from '$lib/match/positions.ts';
import { moveAt } from '$lib/match/timeline.ts';
import type { OpenStudy } from '../study/open-study.svelte.ts';
import type { Painter } from '../study/painter.ts';
import type { Pen, PenOwner } from '../study/pen.svelte.ts';
import type { MatchPlayback } from './match-playback.svelte.ts';

/** Painting the start of the open match, and marking its moves. */
export class MatchEditor implements PenOwner {
  brush: Cell = $state('R');
  /** The side that is being worked on. */
  seat: Seat = $state(0);
  /** What the panel in view has put in the player's hand. */
  tool: 'brush' | 'pen' | undefined = $state();
  keptPen: Pen | undefined = $state.raw();
  /** The cell that the keyboard is on, in each field. */
  cursors: (number | undefined)[] = $state([]);
  /** The puyos that a note is pointing at. */
  spot: { seat: Seat; cells: readonly number[] } | undefined = $state.raw();

  /** A match's marks belong to a move, and to no one step of its chain. */
  readonly player = { step: 0, stop: (): void => this.playback.pause() };
  readonly painters: Both<Painter> = forBoth((seat) => painterOf(this, seat));
  /** What a press on a field does, if not play a move. Only the start can be painted. */
  readonly mode: 'painting' | 'marking' | undefined;
  readonly marks: Both<Marks>;

  constructor(
    readonly open: OpenStudy,
    readonly playback: MatchPlayback
  ) {
    // Not the instant itself, which changes with every frame.
    const landed = $derived(moveAt(playback.timeline, playback.instant)?.landed ?? 0);
    const isAtStart = $derived(playback.instant === 0 && !playback.moving);
    this.mode = $derived(this.tool === 'pen' ? 'marking' : this.tool && isAtStart ? 'painting' : undefined);
    this.marks = $derived(
      forBoth((seat) => {
        const pen = playback.moving ? undefined : this.painters[seat].pen;
        const cells = this.spot?.seat === seat ? this.spot.cells : undefined;
        return {
          drawings: pen?.shown ?? marksOnSide(open.chapter, playback.timeline, landed, seat),
          cursor: this.cursors[seat],
          ...(cells && { lit: cells, glow: cells })
        };
      })
    );
  }

  pick(brush: Cell): void {
    this.brush = brush;
  }

  turnTo(seat: Seat): void {
    this.seat = seat;
    if (this.keptPen) this.keptPen.seat = seat;
  }
}

const painterOf = (editor: MatchEditor, seat: Seat): Painter => ({
  tool: 'paint',
  get field(): Field {
    return this.marking ? fieldsOf(editor.playback.match)[seat] : editor.open.chapter.sides[seat]!.field;
  },
  get brush(): Cell {
    return editor.brush;
  },
  get marking(): boolean {
    return editor.mode === 'marking';
  },
  get pen(): Pen | undefined {
    return this.marking && editor.keptPen?.seat === seat ? editor.keptPen : undefined;
  },
  pick: (brush) => editor.pick(brush),
  setField: (field, gesture) => editor.open.run(changeSide(seat, { field }), gesture),
  apply(index: number): void {
    this.setField(withCell(this.field, index, editor.brush));
  }
});
