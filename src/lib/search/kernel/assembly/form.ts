// How well a field fits the best of the layouts that the caller has put in LAYOUTS.
import { and, any, coloured, count, occupied, without } from './bits';

export const MAX_LAYOUTS: i32 = 32;
export const MAX_GROUPS: i32 = 6;
/** The cells of each group; then, for each group, what one of its puyos is worth and the earlier groups that it must differ from. */
export const LAYOUT_BYTES: i32 = MAX_GROUPS * (16 + 8);
export const LAYOUTS = memory.data(MAX_LAYOUTS * LAYOUT_BYTES, 16);
/** The groups that have taken each colour's code. */
const TAKEN = memory.data(8, 8);

let layouts = 0;
let broken = 0;

/** A field that fits none of them is worth `whenBroken`. */
export function setForm(layoutCount: i32, whenBroken: i32): void {
  layouts = layoutCount;
  broken = whenBroken;
}

export function hasForm(): bool {
  return layouts > 0;
}

function fitOf(layout: usize, a: v128, b: v128, c: v128): i32 {
  const filled = occupied(a, b, c);
  let value = 0;
  store<u64>(TAKEN, 0);
  for (let group = 0; group < MAX_GROUPS; group++) {
    const cells = and(filled, v128.load(layout + 16 * group));
    if (!any(cells)) continue;
    const inA = any(and(cells, a));
    const inB = any(and(cells, b));
    const inC = any(and(cells, c));
    const mixed =
      (inA && any(without(cells, a))) || (inB && any(without(cells, b))) || (inC && any(without(cells, c)));
    if (mixed || any(without(cells, coloured(a, b, c)))) return broken;
    const numbers = layout + 16 * MAX_GROUPS + 8 * group;
    const taken = TAKEN + (i32(inA) | (i32(inB) << 1) | (i32(inC) << 2));
    if ((<i32>load<u8>(taken)) & load<i32>(numbers, 4)) return broken;
    store<u8>(taken, (<i32>load<u8>(taken)) | (1 << group));
    value += load<i32>(numbers) * count(cells);
  }
  return value;
}

export function formValue(a: v128, b: v128, c: v128): i32 {
  let best = broken;
  for (let layout = 0; layout < layouts; layout++)
    best = max(best, fitOf(LAYOUTS + layout * LAYOUT_BYTES, a, b, c));
  return best;
}
