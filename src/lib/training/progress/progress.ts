import * as v from 'valibot';
import { restoreStudy } from '../../formats/own/stored.ts';
import { puzzleId } from '../puzzles/puzzle-id.ts';

export const PROGRESS_VERSION = 2;

export const TimeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

/**
 * `item` is a lesson's, form's, opening's, tail's or drill's name, a rung's or a sprint's length, a scenario's `scenarioId`, or
 * for a puzzle or a position its `puzzleId`. What is saved from a review starts as an attempt that failed, and took no time.
 */
export const AttemptSchema = v.object({
  kind: v.picklist([
    'lesson',
    'ladder',
    'form',
    'opening',
    'tail',
    'puzzle',
    'position',
    'drill',
    'scenario',
    'sprint'
  ]),
  item: v.string(),
  at: TimeSchema,
  ok: v.boolean(),
  seconds: v.number(),
  moves: v.optional(v.number()),
  splits: v.optional(v.number()),
  /** A scenario was played in real time. */
  live: v.optional(v.boolean()),
  /** The recording of a sprint that was a personal best. */
  run: v.optional(v.string())
});
/** A log that only grows, so that two copies merge by union. It also holds the records of `milestones.ts`. */
const ProgressSchema = v.object({
  version: v.picklist([1, PROGRESS_VERSION]),
  attempts: v.array(v.unknown())
});

export type Attempt = v.InferOutput<typeof AttemptSchema>;
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const isProgress = (stored: unknown): stored is Progress => v.is(ProgressSchema, stored);

/** Saving a slip puts it in Replay and the schedule, but is no try at it. */
export const isSavedSlip = ({ kind, ok, seconds }: Attempt): boolean =>
  (kind === 'position' || kind === 'scenario') && !ok && !seconds;

/** Version 1 knew a puzzle or a position by its stored study. */
export function withPuzzleId(record: unknown): unknown {
  const item = (record as { item?: unknown } | null)?.item;
  if (typeof item !== 'string' || !item.startsWith('s1-') || !v.is(AttemptSchema, record)) return record;
  const read = restoreStudy(record.item);
  return read.ok ? { ...record, item: puzzleId(read.value.study.chapters[0]) } : record;
}

export interface Standing {
  tries: number;
  successes: number;
  lastOk: boolean;
  /** The quickest success. */
  best?: Attempt;
}

export function standings(attempts: readonly Attempt[], kind: Attempt['kind']): Map<string, Standing> {
  const all = new Map<string, Standing>();
  for (const attempt of attempts) {
    if (attempt.kind !== kind) continue;
    const { tries = 0, successes = 0, best } = all.get(attempt.item) ?? {};
    const isBest = attempt.ok && attempt.seconds < (best?.seconds ?? Infinity);
    all.set(attempt.item, {
      tries: tries + 1,
      successes: successes + Number(attempt.ok),
      lastOk: attempt.ok,
      best: isBest ? attempt : best
    });
  }
  return all;
}

/** The puzzles, scenarios and saved positions whose last attempt failed. */
export function toReplay(attempts: readonly Attempt[]): Pick<Attempt, 'kind' | 'item'>[] {
  return (['position', 'puzzle', 'scenario'] as const).flatMap((kind) =>
    [...standings(attempts, kind)].filter(([, { lastOk }]) => !lastOk).map(([item]) => ({ kind, item }))
  );
}
