// What every beam search needs: two layers of nodes, of which the next keeps only the best, and each once.
import { hashOf } from './bits';

export const MAX_WIDTH: i32 = 1024;
/** A node is a field, then 16 bytes that are the search's own. */
export const NODE_BYTES: i32 = 64;
const LAYERS = memory.data(2 * MAX_WIDTH * NODE_BYTES, 16);
/** The next layer's nodes as value × 2³² + slot, the worst on top. */
const HEAP = memory.data((MAX_WIDTH + 1) * 8, 16);
const SEEN = memory.data(MAX_WIDTH * 32 * 8, 16);

let size = 0;
let seenMask: u32 = 0;
let stamp: u64 = 0;

export function layerAt(level: i32): usize {
  return LAYERS + (level & 1) * MAX_WIDTH * NODE_BYTES;
}

export function layerSize(): i32 {
  return size;
}

export function beginLayer(width: i32): void {
  seenMask = (64 << (31 - clz(min(width, MAX_WIDTH >> 1)))) - 1;
  size = 0;
  stamp++;
}

/** Whether this layer meets the field for the first time. Each `kind` of node is counted apart. */
export function isNew(a: v128, b: v128, c: v128, kind: i32): bool {
  const hash = hashOf(a, b, c) + <u64>kind * 0x9e3779b97f4a7c15;
  const at = SEEN + 8 * ((<u32>hash) & seenMask);
  const known = load<u64>(at) == hash + stamp;
  store<u64>(at, hash + stamp);
  return !known;
}

function heapAt(place: i32): i64 {
  return load<i64>(HEAP + 8 * place);
}

/** The slot for a node of this value, or -1 if the beam is full of better ones. */
export function admit(value: i32, width: i32): i32 {
  let place = 1;
  const full = size == width;
  if (full && value <= <i32>(heapAt(1) >> 32)) return -1;
  const slot = full ? <i32>heapAt(1) : size++;
  const entry = ((<i64>value) << 32) | slot;
  if (full)
    for (let child = 2; child <= size; child = 2 * place) {
      if (child < size && heapAt(child + 1) < heapAt(child)) child++;
      if (heapAt(child) >= entry) break;
      store<i64>(HEAP + 8 * place, heapAt(child));
      place = child;
    }
  else
    for (place = size; place > 1 && heapAt(place >> 1) > entry; place >>= 1)
      store<i64>(HEAP + 8 * place, heapAt(place >> 1));
  store<i64>(HEAP + 8 * place, entry);
  return slot;
}
