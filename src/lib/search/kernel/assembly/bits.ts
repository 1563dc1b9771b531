// A set of cells is a v128: columns 1 to 6 are 16-bit lanes 1 to 6, and row 1 is a lane's lowest bit.
// A field is three such planes, a, b and c, which hold bits 0, 1 and 2 of each cell's code.

export const OJAMA: i32 = 1;
export const FIRST_COLOUR: i32 = 3;
export const LAST_COLOUR: i32 = 7;
export const FIELD_BYTES: i32 = 48;

export const ALL_ROWS: v128 = i16x8(0, 0x1fff, 0x1fff, 0x1fff, 0x1fff, 0x1fff, 0x1fff, 0);
export const VISIBLE: v128 = i16x8(0, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0);

/** A lane of ones with seven empty lanes on either side, so that an offset load selects any column. */
const LANE_WINDOW = memory.data<i16>([0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0]);

export function and(x: v128, y: v128): v128 {
  return v128.and(x, y);
}

export function or(x: v128, y: v128): v128 {
  return v128.or(x, y);
}

export function xor(x: v128, y: v128): v128 {
  return v128.xor(x, y);
}

export function without(x: v128, y: v128): v128 {
  return v128.andnot(x, y);
}

export function any(x: v128): bool {
  return v128.any_true(x);
}

export function up(x: v128): v128 {
  return i16x8.add(x, x);
}

export function down(x: v128): v128 {
  return i16x8.shr_u(x, 1);
}

// The outer lanes are empty, so a rotation, which is one instruction, does for a shift.
export function left(x: v128): v128 {
  return i16x8.shuffle(x, x, 1, 2, 3, 4, 5, 6, 7, 0);
}

export function right(x: v128): v128 {
  return i16x8.shuffle(x, x, 7, 0, 1, 2, 3, 4, 5, 6);
}

export function count(x: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(x, 0)) + popcnt(i64x2.extract_lane(x, 1)));
}

export function lanesOf(value: i32): v128 {
  return i16x8.splat(<i16>value);
}

export function column(number: i32): v128 {
  return v128.load(LANE_WINDOW + 14 - 2 * number);
}

/** Bit n is set when column n holds any of the cells. */
export function columnsOf(x: v128): i32 {
  return i16x8.bitmask(i16x8.neg(x));
}

/** The cells, if the code has this plane's bit. */
export function inPlane(cells: v128, code: i32, plane: i32): v128 {
  return and(cells, i32x4.splat(-((code >> plane) & 1)));
}

export function occupied(a: v128, b: v128, c: v128): v128 {
  return or(or(a, b), c);
}

export function coloured(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), c);
}

export function cellsOf(a: v128, b: v128, c: v128, code: i32): v128 {
  const all = occupied(a, b, c);
  return without(
    all,
    or(or(xor(a, inPlane(all, code, 0)), xor(b, inPlane(all, code, 1))), xor(c, inPlane(all, code, 2)))
  );
}

/** The lowest free cell of each column that is not full. */
export function tops(filled: v128): v128 {
  return and(i16x8.add(filled, i16x8.splat(1)), ALL_ROWS);
}

export function heightsOf(filled: v128): v128 {
  return i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(filled));
}

export function storeField(at: usize, a: v128, b: v128, c: v128): void {
  v128.store(at, a);
  v128.store(at, b, 16);
  v128.store(at, c, 32);
}

export function hashOf(a: v128, b: v128, c: v128): u64 {
  return mix(mix(mix(0, a), b), c);
}

function mix(hash: u64, x: v128): u64 {
  const first = (hash ^ (<u64>i64x2.extract_lane(x, 0))) * 0x9e3779b97f4a7c15;
  const second = (rotl<u64>(first, 29) ^ (<u64>i64x2.extract_lane(x, 1))) * 0xc2b2ae3d27d4eb4f;
  return second ^ (second >> 32);
}
