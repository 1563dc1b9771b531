// Where the caller puts its question.
import { FIELD_BYTES } from './bits';

export const MAX_PAIRS: i32 = 64;
export const FIELD = memory.data(FIELD_BYTES, 16);
export const PAIRS = memory.data(MAX_PAIRS, 16);

export function pairAt(depth: i32): i32 {
  return load<u8>(PAIRS + depth);
}
