import type { Field } from '../../engine/field.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import { FIELD_WORDS, fieldAt, loadField, loadPairs, moveOf, placementOf, wordsAt } from '../kernel/codec.ts';
import { loadFormTarget } from './form-aim.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import type { FormTarget } from './styles.ts';
import type { Weights } from './weights.ts';

export interface BeamSettings {
  width: number;
  /** A chain counts for no more than this score. */
  enough: number;
  /** What is left of a chain's worth for each move that it has to wait. */
  patience: number;
  weights: Weights;
  aim?: FormTarget;
}

/** What a beam found below one first move. */
export interface Finding {
  worth: number;
  score: number;
  links: number;
  /** How many moves come before the one that fires. */
  depth: number;
  /** How many moves its longest line lasted; 0 if the move chokes. */
  survived: number;
  /** The value of the field right after the move. */
  value: number;
  /** How far its best line was behind the best of all, summed over the moves. It is never above 0. */
  standing: number;
}

const resultOf = (kernel: Kernel, first: Placement): number =>
  kernel.RESULTS.value + moveOf(first) * kernel.RESULT_BYTES.value;

export function runBeam(kernel: Kernel, field: Field, pairs: readonly Pair[], settings: BeamSettings): void {
  loadField(kernel, field);
  loadPairs(kernel, pairs);
  wordsAt(kernel, kernel.WEIGHTS.value).set(Object.values(settings.weights));
  loadFormTarget(kernel, settings.aim);
  kernel.beam(settings.width, pairs.length, settings.enough, settings.patience);
}

export function findingFor(kernel: Kernel, first: Placement): Finding {
  const [worth, score, links, depth, , survived, value, standing] = wordsAt(
    kernel,
    resultOf(kernel, first)
  ).subarray(FIELD_WORDS);
  return { worth, score, links, depth, survived, value, standing };
}

/** The field on which the best chain below a first move is fired, and the placement that fires it. */
export function shotFor(kernel: Kernel, first: Placement): { field: Field; placement: Placement } {
  const at = resultOf(kernel, first);
  return { field: fieldAt(kernel, at), placement: placementOf(wordsAt(kernel, at)[FIELD_WORDS + 4]) };
}
