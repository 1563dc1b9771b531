// What one picture says of each cell, as costs: 0 for what it looks most like, and up to 1 for what it cannot be.
import { COLOURS, COLUMNS, EMPTY_FIELD, type Cell, type Field } from '../../engine/field.ts';
import { SEEN_CELLS, gapBetween, type CellLook } from './glance.ts';
import { gapToEmpty, type Palette } from './palette.ts';

export const KINDS: readonly Cell[] = ['.', ...COLOURS, 'O'];
export const EMPTY = 0;
export const OJAMA = KINDS.indexOf('O');

/** A cost for each kind, cell after cell. */
export type Evidence = Float32Array;

/** For each cell, the kind that it plainly shows, or UNCLEAR. This much is kept of every picture. */
export type Sighting = Uint8Array;
export const UNCLEAR = KINDS.length;

/** Shares of the palette's scale: the lead that rules a kind out, and the gaps between which a look turns strange. */
const [FULL_LEAD, FAMILIAR, STRANGE] = [0.35, 0.25, 0.7];
const LEAST_TRUST = 0.05;
const PLAIN_LEAD = 0.3;

export const costOf = (evidence: Evidence, index: number, kind: number): number =>
  evidence[index * KINDS.length + kind];

export const kindsOf = (field: Field): Uint8Array =>
  new Uint8Array(SEEN_CELLS).map((_, index) => KINDS.indexOf(field[index]));

/** A burst or a caption is like nothing that is known, so it says little either way. */
export function evidenceOf(looks: readonly CellLook[], palette: Palette): Evidence {
  const { scale } = palette;
  const puyos = KINDS.map((kind) => palette.puyos.get(kind));
  const evidence = new Float32Array(SEEN_CELLS * KINDS.length);
  const gaps = new Float64Array(KINDS.length);
  looks.forEach((look, index) => {
    let nearest = (gaps[EMPTY] = gapToEmpty(palette, index, look));
    for (let kind = EMPTY + 1; kind < gaps.length; kind++) {
      const puyo = puyos[kind];
      gaps[kind] = puyo ? gapBetween(look, puyo) : Infinity;
      nearest = Math.min(nearest, gaps[kind]);
    }
    const trust = Math.max(LEAST_TRUST, Math.min(1, (STRANGE - nearest / scale) / (STRANGE - FAMILIAR)));
    for (let kind = 0; kind < gaps.length; kind++)
      evidence[index * gaps.length + kind] =
        trust * Math.min(1, (gaps[kind] - nearest) / (FULL_LEAD * scale));
  });
  return evidence;
}

export function sightOf(evidence: Evidence): Sighting {
  return new Uint8Array(SEEN_CELLS).map((_, index) => {
    let seen = UNCLEAR;
    for (let kind = 0; kind < KINDS.length; kind++) {
      if (costOf(evidence, index, kind) >= PLAIN_LEAD) continue;
      if (seen !== UNCLEAR) return UNCLEAR;
      seen = kind;
    }
    return seen;
  });
}

function likeliestPuyo(evidence: Evidence, index: number): number {
  let best = OJAMA;
  for (let kind = EMPTY + 1; kind < OJAMA; kind++)
    if (costOf(evidence, index, kind) < costOf(evidence, index, best)) best = kind;
  return best;
}

/** The cheapest field in which every puyo rests on the floor or on another. */
export function likeliestField(evidence: Evidence): { field: Field; cost: number } {
  const field = [...EMPTY_FIELD];
  let cost = 0;
  for (let bottom = 0; bottom < COLUMNS; bottom++) {
    let [saved, mostSaved, end] = [0, 0, bottom];
    for (let index = bottom; index < SEEN_CELLS; index += COLUMNS) {
      const empty = costOf(evidence, index, EMPTY);
      cost += empty;
      saved += empty - costOf(evidence, index, likeliestPuyo(evidence, index));
      if (saved > mostSaved) [mostSaved, end] = [saved, index + COLUMNS];
    }
    for (let index = bottom; index < end; index += COLUMNS)
      field[index] = KINDS[likeliestPuyo(evidence, index)];
    cost -= mostSaved;
  }
  return { field, cost };
}
