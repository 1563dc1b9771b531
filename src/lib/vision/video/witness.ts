// The best reading is still only the best. A step counts as a move once the pictures bear it out.
import {
  COLOURS,
  COLUMNS,
  COLUMN_NUMBERS,
  columnOf,
  differences,
  heightOf,
  indexAt,
  isEmptyField,
  rowOf,
  withCells
} from '../../engine/field.ts';
import type { Cell, Field, PlacedCell } from '../../engine/field.ts';
import { MAX_OJAMA_AT_ONCE } from '../../engine/landing.ts';
import { calmSights } from './calm.ts';
import { EMPTY, KINDS, OJAMA, UNCLEAR, kindsOf, type Sighting } from './evidence.ts';
import { SEEN_CELLS } from './glance.ts';
import { UNSEEN } from './steps.ts';
import type { TrackedStep, Track } from './tracker.ts';

/** A step, with what later steps revealed of it. One that was not borne out is an edit. */
export interface Witnessed extends Pick<TrackedStep, 'kind' | 'cells' | 'ojama'> {
  before: Field;
  after: Field;
  /** When it landed, and when the next step did. */
  seconds: number;
  until: number;
}

/** Counts of pictures. */
const [LONGEST_WATCH, LONGEST_HIDDEN, LONGEST_SPLIT, BEFORE_POP, SLACK, LEAST_STAY] = [45, 18, 16, 8, 3, 4];

const RETRACTED_WITHIN_SECONDS = 2.5;

const inSight = (cells: readonly PlacedCell[]): PlacedCell[] =>
  cells.filter(({ index }) => index < SEEN_CELLS);
const between = ({ sights }: Track, from: number, to: number): readonly Sighting[] =>
  sights.slice(Math.max(0, from), to);
const beginningOf = ({ steps, sights }: Track, at: number): number => steps[at]?.began ?? sights.length;

/** How many of the pictures plainly show the cell so, and how many plainly show it otherwise. */
function votes(sights: readonly Sighting[], { index, cell }: PlacedCell): { ayes: number; noes: number } {
  const kind = KINDS.indexOf(cell);
  const ayes = sights.filter((sight) => sight[index] === kind).length;
  return { ayes, noes: sights.filter((sight) => sight[index] !== UNCLEAR).length - ayes };
}

/** The picture from which a cell has shown what landed in it. */
function arrivalOf(track: Track, at: number, { index, cell }: PlacedCell): number {
  const earliest = Math.max(track.steps[at - 1].ended, track.steps[at].began - LONGEST_SPLIT - SLACK);
  let picture = track.steps[at].began;
  while (picture > earliest && track.sights[picture - 1][index] === KINDS.indexOf(cell)) picture--;
  return picture;
}

/** What landed went on being seen, for as long as the reading leaves it there. */
function stayed(track: Track, at: number, placed: PlacedCell): boolean {
  const { steps } = track;
  const { began } = steps[at];
  const keeps = ({ fields }: TrackedStep): boolean =>
    fields.every((field) => field[placed.index] === placed.cell);
  if (!keeps(steps[at])) return votes(between(track, began - SLACK, began + BEFORE_POP), placed).ayes > 0;
  let last = at + 1;
  while (last < steps.length && steps[last].began < began + LONGEST_WATCH && keeps(steps[last])) last++;
  const end = Math.min(
    began + LONGEST_WATCH,
    beginningOf(track, last) + Number(steps[last]?.kind === 'pair') * SLACK
  );
  const { ayes, noes } = votes(between(track, began, end), placed);
  return ayes >= LEAST_STAY && ayes > 1.5 * noes;
}

/** The screen came to show what the chain leaves, or one of its links if the video ends first. A caption may hide some. */
function chainWasSeen(track: Track, at: number): boolean {
  const { fields, began, ended } = track.steps[at];
  const isLast = at === track.steps.length - 1;
  const sights = between(track, isLast ? began : ended, beginningOf(track, at + 1) + SLACK);
  return fields.slice(isLast ? 1 : -1).some((field) => {
    const changed = inSight(differences(fields[0], field));
    const unseen = changed.filter((cell) => !votes(sights, cell).ayes);
    const isAsBefore = ({ index }: PlacedCell): boolean =>
      votes(sights, { index, cell: fields[0][index] }).noes === 0 &&
      sights.some((sight) => sight[index] !== UNCLEAR);
    return unseen.length < changed.length / 2 && unseen.filter(isAsBefore).length <= 1;
  });
}

/** The cells of a step that were not seen empty between the step before and their own arrival. */
function unheralded(track: Track, at: number): PlacedCell[] {
  const [earlier, step] = [track.steps[at - 1], track.steps[at]];
  const arrivals = inSight(earlier.cells).map((cell) => arrivalOf(track, at - 1, cell));
  const isExact = arrivals.length > 0 && earlier.fields.length === 1;
  // The end of a chain and the start of an edit are known only roughly.
  const from = isExact
    ? Math.max(...arrivals)
    : earlier.ended - (earlier.kind === 'edit' ? 3 * SLACK : SLACK);
  return inSight(step.cells).filter((placed) => {
    const sights = between(track, from, step.began);
    const empty = sights.findIndex((sight) => sight[placed.index] === EMPTY);
    // A puyo that was there already may have blinked.
    return empty < 0 || (isExact && votes(sights.slice(0, empty), placed).ayes >= SLACK);
  });
}

/** It did not come into view together with the step before. */
function cameAlone(track: Track, at: number): boolean {
  const { kind, cells } = track.steps[at];
  const early = unheralded(track, at);
  if (early.length >= inSight(cells).length) return false;
  // A landing preview may cover one half's cell from the moment that ojama lands, but what rests on a drop came after it.
  const earlier = track.steps[at - 1];
  const restsOnDrop = (half: PlacedCell): boolean =>
    earlier.kind === 'ojama' && earlier.cells.some(({ index }) => index === half.index - COLUMNS);
  return kind !== 'pair' || early.every(restsOnDrop);
}

/** It was not hidden for so long that its time, and what happened meanwhile, are unknown. */
function cameInView(track: Track, at: number, placed: PlacedCell): boolean {
  const arrival = arrivalOf(track, at, placed);
  return between(track, arrival - LONGEST_HIDDEN, track.steps[at].began).some(
    (sight) => sight[placed.index] === EMPTY
  );
}

/** Nothing else landed with it, and halves that did not part landed together. */
function isAllThatCame(track: Track, at: number): boolean {
  const { cells, fields, began, ended, kind } = track.steps[at];
  const halves = kind === 'pair' ? inSight(cells) : [];
  const isLevel = halves.length === 2 && rowOf(halves[0].index) === rowOf(halves[1].index);
  const wait = began - Math.min(...halves.map((half) => arrivalOf(track, at, half)));
  if (wait > (isLevel ? BEFORE_POP : LONGEST_SPLIT)) return false;
  const sights = between(track, ended, beginningOf(track, at + 1)).slice(0, BEFORE_POP);
  if (fields.length > 1 || sights.length < LEAST_STAY) return true;
  const tops = COLUMN_NUMBERS.map((column) => indexAt(column, heightOf(fields[0], column) + 1));
  const isStray = (cell: Cell, index: number): boolean =>
    cell === '.' &&
    sights.every((sight) => sight[index] === OJAMA) &&
    before.some((sight) => sight[index] === EMPTY);
  const before = between(track, track.steps[at - 1].ended, began);
  if (kind === 'ojama' && fields[0].some(isStray)) return false;
  return tops
    .filter((index) => index < SEEN_CELLS)
    .every((index) => {
      const isFilled = sights.every((sight) => sight[index] !== EMPTY && sight[index] !== UNCLEAR);
      return !isFilled || !before.some((sight) => sight[index] === EMPTY);
    });
}

/** Ojama falls in whole rows, so a few of those may go unseen. Whether one more fell in a column has to be seen. */
function dropWasSeen(track: Track, at: number, ojama: readonly number[]): boolean {
  const { cells, fields, began } = track.steps[at];
  const [landed] = fields;
  const rows = Math.min(...ojama);
  const early = unheralded(track, at);
  const unseen = inSight(cells).filter((cell) => early.includes(cell) || !stayed(track, at, cell));
  const sights = between(track, began, began + LONGEST_SPLIT);
  const isSettled = (column: number): boolean => {
    const top = indexAt(column, heightOf(landed, column));
    if (ojama[column - 1] > rows) return !unseen.some(({ index }) => index === top);
    const above = top + COLUMNS;
    const isFull = rows * COLUMNS === MAX_OJAMA_AT_ONCE;
    return (
      isFull ||
      above >= SEEN_CELLS ||
      sights.some((sight) => sight[above] !== OJAMA && sight[above] !== UNCLEAR)
    );
  };
  const earlier = track.steps[at - 1];
  const wasThere = ({ index }: PlacedCell): boolean => track.sights[earlier.ended][index] === OJAMA;
  const isColoured = ({ index }: PlacedCell): boolean =>
    COLOURS.some((cell) => {
      const { ayes, noes } = votes(sights.slice(0, BEFORE_POP), { index, cell });
      return ayes >= LEAST_STAY && ayes > noes;
    });
  return (
    !early.some(wasThere) &&
    !unseen.some(isColoured) &&
    unseen.length <= rows &&
    COLUMN_NUMBERS.every(isSettled)
  );
}

function isBorneOut(track: Track, at: number): boolean {
  const { kind, cells, fields, ojama } = track.steps[at];
  if (kind === 'edit' || !cameAlone(track, at) || !isAllThatCame(track, at)) return false;
  const next = track.steps[at + 1];
  if (next && next.kind !== 'edit' && !cameAlone(track, at + 1)) return false;
  if (ojama) return dropWasSeen(track, at, ojama);
  return (
    inSight(cells).every((cell) => cameInView(track, at, cell) && stayed(track, at, cell)) &&
    (fields.length === 1 || chainWasSeen(track, at))
  );
}

/** A half in row 13, with the colour that it showed when it came down, if it ever did. */
function revealedLater(steps: readonly TrackedStep[], at: number, half: PlacedCell): PlacedCell {
  if (half.cell !== UNSEEN) return half;
  const fall = steps.find(({ fields }, nth) => nth >= at && fields.at(-1)![half.index] !== UNSEEN);
  return fall?.revealed.find(({ index }) => index === half.index) ?? half;
}

/** Where an edit takes puyos back, they may have been a caption, and so may what was lately put on or among them. */
function retract(judged: Witnessed[], steps: readonly TrackedStep[]): void {
  const moves = [...judged.keys()].filter((at) => judged[at].kind !== 'edit');
  moves.slice(1).forEach((next, nth) => {
    const edit = steps.slice(0, next).findIndex(({ kind }, at) => at > moves[nth] && kind === 'edit');
    if (edit < 0 || isEmptyField(judged[next].before)) return;
    const { before, seconds } = judged[edit];
    const taken = inSight(differences(judged[next].before, before)).filter(({ cell }) => cell !== '.');
    const isShaken = ({ index }: PlacedCell): boolean =>
      taken.some((other) => other.index <= index && columnOf(other.index) === columnOf(index));
    for (let at = edit; at >= 0 && seconds - judged[at].seconds < RETRACTED_WITHIN_SECONDS; at--)
      if (judged[at].cells.some(isShaken)) judged[at].kind = 'edit';
  });
}

/** The most that was seen to rest on a step's field before the reading lost it, such as a drop that ends the round. */
function leftUnread({ steps, sights, seconds }: Track, at: number): Witnessed[] {
  const next: TrackedStep | undefined = steps[at + 1];
  if (next && next.kind !== 'edit') return [];
  const before = steps[at].fields.at(-1)!;
  const kinds = kindsOf(before);
  let most = { cells: [] as PlacedCell[], from: 0 };
  for (let from = steps[at].ended; from + LEAST_STAY <= (next?.began ?? sights.length); from++) {
    const [first, ...others] = sights.slice(from, from + LEAST_STAY);
    const still = first.map((kind, index) =>
      others.every((sight) => sight[index] === kind) ? kind : UNCLEAR
    );
    if (kinds.some((kind, index) => kind !== EMPTY && still[index] !== kind && still[index] !== UNCLEAR))
      continue;
    const cells = COLUMN_NUMBERS.flatMap((column) => {
      const added: PlacedCell[] = [];
      for (let index = indexAt(column, heightOf(before, column) + 1); index < SEEN_CELLS; index += COLUMNS) {
        if (still[index] === EMPTY || still[index] === UNCLEAR) break;
        added.push({ index, cell: KINDS[still[index]] });
      }
      return added;
    });
    if (cells.length > most.cells.length) most = { cells, from };
  }
  const { cells, from } = most;
  // Two may be the pair in play.
  if (cells.length <= 2) return [];
  const [after, until] = [withCells(before, cells), seconds[from + LEAST_STAY - 1]];
  return [{ kind: 'edit', cells, before, after, seconds: seconds[from], until }];
}

export function witness(read: Track): Witnessed[] {
  const track = { ...read, sights: calmSights(read) };
  const { steps, seconds } = track;
  const judged = steps.slice(1).map((step, earlier) => {
    const at = earlier + 1;
    const before = steps[earlier].fields.at(-1)!;
    const landed = Math.min(step.began, ...inSight(step.cells).map((cell) => arrivalOf(track, at, cell)));
    return {
      kind: isBorneOut(track, at) ? step.kind : 'edit',
      cells: step.cells.map((cell) => revealedLater(steps, at, cell)),
      ojama: step.ojama,
      before: withCells(
        before,
        step.revealed.filter(({ index }) => before[index] === UNSEEN)
      ),
      after: step.fields.at(-1)!,
      seconds: seconds[landed],
      until: seconds[beginningOf(track, at + 1)] ?? seconds.at(-1)!
    };
  });
  retract(judged, steps.slice(1));
  return judged.flatMap((step, earlier) =>
    step.kind === 'edit' ? step : [step, ...leftUnread(read, earlier + 1)]
  );
}
