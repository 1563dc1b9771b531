// Learns from the video itself what an empty cell and each kind of puyo look like.
import { COLOURS, COLUMNS, type Cell } from '../../engine/field.ts';
import { chroma, hue, quantile, type Rgb } from '../picture/pixels.ts';
import { colourOf } from '../picture/puyo-look.ts';
import { BLUE, CYAN, GREEN, MAGENTA, RED, SEEN_CELLS, WHITE, YELLOW } from './glance.ts';
import { gapBetween, medianLook, type CellLook } from './glance.ts';

/** A picture to learn from. */
export interface Snapshot {
  looks: readonly CellLook[];
  /** For each cell, whether it has looked like this for a moment. */
  still: readonly boolean[];
  /** The usual look of its empty cells, which also tells one scene from another. */
  well: CellLook;
}

export interface Palette {
  well: CellLook;
  /** For each cell, the ways that it has looked while empty: bare, or behind a banner or a landing dot. */
  empties: CellLook[][];
  puyos: Map<Cell, CellLook>;
  /** The usual gap between a puyo and the well, by which other gaps are judged. */
  scale: number;
}

const TOP_ROWS = 3;
const BARE_SHARE = 0.6;
/** Gaps between looks. */
const [SAME_LOOK, SAME_SCENE, LEAST_PUYO, LEAST_SCALE] = [22, 35, 50, 80];
/** Shares of the scale. */
const [LIKE_EMPTY, LIKE_PUYO, UNLIKE_PUYO, OWN_KIND] = [0.36, 0.22, 0.4, 0.3];
const MOST_EMPTIES = 4;
const [LEAST_SIGHTINGS, BANNER_SIGHTINGS] = [3, 9];
const LEAST_HUE_GAP = 24;

const liveliness = (look: CellLook): number => look.reduce((sum, part) => sum + part);

/** The top rows show the well, unless a banner lies on them while the rest is bare from the floor up. */
function topOrFloor(looks: readonly CellLook[]): CellLook {
  const [top, floor] = [looks.slice(-TOP_ROWS * COLUMNS), looks.slice(0, COLUMNS)].map(medianLook);
  if (liveliness(top) < liveliness(floor) + SAME_LOOK) return top;
  return looks.filter((look) => isStill(look, floor)).length > BARE_SHARE * SEEN_CELLS ? floor : top;
}

/** The well is as the top rows show it, unless puyos have filled them while the well still shows elsewhere. */
export function wellIn(looks: readonly CellLook[], earlier?: CellLook): CellLook {
  const top = topOrFloor(looks);
  if (!earlier || liveliness(top) < liveliness(earlier) + SAME_LOOK) return top;
  return looks.some((look) => gapBetween(look, earlier) < SAME_LOOK) ? earlier : top;
}

export const isStill = (look: CellLook, earlier: CellLook): boolean => gapBetween(look, earlier) < SAME_LOOK;

/** Where a cell was never seen empty, art may lie behind it that is unlike the rest of the well. */
export function gapToEmpty({ well, empties, scale }: Palette, index: number, look: CellLook): number {
  let gap = gapBetween(look, well);
  if (!empties[index].length) return Math.min(gap, 0.7 * gap + 0.05 * scale);
  for (const empty of empties[index]) gap = Math.min(gap, gapBetween(look, empty));
  return gap;
}

/** A cell's usual look while empty, and others that are much like the well or lasted longer than a caption does. */
function emptiesAmong(
  looks: readonly CellLook[],
  { well, puyos, scale }: Omit<Palette, 'empties'>
): CellLook[] {
  const groups: CellLook[][] = [];
  for (const look of looks) {
    const group = groups.find(([first]) => isStill(look, first));
    if (group) group.push(look);
    else groups.push([look]);
  }
  return groups
    .filter((group) => group.length >= LEAST_SIGHTINGS)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_EMPTIES)
    .flatMap((group, rank) => {
      const look = group[group.length >> 1];
      if (gapBetween(look, well) < LIKE_EMPTY * scale) return [look];
      const margin = (rank ? UNLIKE_PUYO : LIKE_PUYO) * scale;
      const isPuyo = [...puyos.values()].some((puyo) => gapBetween(look, puyo) < margin);
      return isPuyo || (rank && group.length < BANNER_SIGHTINGS) ? [] : [look];
    });
}

/** Nothing rests above an empty cell, so whatever stays still there belongs to the well. */
function sortOut(
  snapshots: readonly Snapshot[],
  palette: Palette
): { empty: CellLook[][]; resting: CellLook[] } {
  const empty = Array.from({ length: SEEN_CELLS }, (): CellLook[] => []);
  const resting: CellLook[] = [];
  for (const { looks, still } of snapshots)
    for (let bottom = 0; bottom < COLUMNS; bottom++)
      for (let index = bottom, inAir = false; index < SEEN_CELLS; index += COLUMNS) {
        inAir ||= gapToEmpty(palette, index, looks[index]) < LIKE_EMPTY * palette.scale;
        if (still[index]) (inAir ? empty[index] : resting).push(looks[index]);
      }
  return { empty, resting };
}

const tintOf = (look: CellLook): Rgb => [
  look[RED] + look[YELLOW] + look[MAGENTA],
  look[GREEN] + look[YELLOW] + look[CYAN],
  look[BLUE] + look[CYAN] + look[MAGENTA]
];

function kindOf(look: CellLook): Cell {
  const tint = tintOf(look);
  return chroma(tint) < Math.max(32, 0.3 * look[WHITE]) ? 'O' : colourOf(tint);
}

function areOneKind(a: CellLook, b: CellLook, scale: number): boolean {
  if (gapBetween(a, b) < OWN_KIND * scale) return true;
  const turn = Math.abs(hue(tintOf(a)) - hue(tintOf(b)));
  return kindOf(a) !== 'O' && kindOf(b) !== 'O' && Math.min(turn, 360 - turn) < LEAST_HUE_GAP;
}

/** Hue names the kinds. A rare kind that is much like a common one is only that one in another light. */
function puyosAmong(resting: readonly CellLook[], scale: number): Map<Cell, CellLook> {
  const kinds = new Map<Cell, CellLook[]>([...COLOURS, 'O' as const].map((kind) => [kind, []]));
  for (const look of resting) kinds.get(kindOf(look))!.push(look);
  const puyos = new Map<Cell, CellLook>();
  for (const [kind, looks] of [...kinds].sort((a, b) => b[1].length - a[1].length)) {
    if (looks.length < LEAST_SIGHTINGS) break;
    const look = medianLook(looks);
    if (![...puyos.values()].some((other) => areOneKind(look, other, scale))) puyos.set(kind, look);
  }
  return puyos;
}

function scaleOf(snapshots: readonly Snapshot[], well: CellLook): number {
  const gaps = snapshots.flatMap(({ looks, still }) =>
    looks.slice(0, 3 * COLUMNS).flatMap((look, index) => (still[index] ? gapBetween(look, well) : []))
  );
  return Math.max(LEAST_SCALE, quantile([0, ...gaps.filter((gap) => gap > LEAST_PUYO)], 0.6));
}

/** Learns from the snapshots of the scene that has this well, so that menus and other rounds' art do no harm. */
export function learnPalette(all: readonly Snapshot[], well: CellLook): Palette {
  const snapshots = all.filter((snapshot) => gapBetween(snapshot.well, well) < SAME_SCENE);
  const scale = scaleOf(snapshots, well);
  let palette: Palette = { well, scale, empties: Array(SEEN_CELLS).fill([]), puyos: new Map() };
  // The second pass knows the art, and so finds empty cells that the first took for puyos.
  for (let pass = 0; pass < 2; pass++) {
    const { empty, resting } = sortOut(snapshots, palette);
    const puyos = puyosAmong(resting, scale);
    const empties = empty.map((looks) => emptiesAmong(looks, { well, scale, puyos }));
    palette = { well, scale, puyos, empties };
  }
  return palette;
}
