// All that it takes to play a timed build again, and its stored text.
import { SEED_COUNT } from '../../engine/sequence.ts';
import type { Handling, Input } from '../../game/input.ts';
import { codeOf, inputOf } from '../../game/recording.ts';

export interface Run {
  seed: number;
  handling: Handling;
  /** Stretches of three digits in base 36: two for what was held, and one for how many frames. */
  inputs: string;
}

const BASE = 36;
const RUN_TEXT = /^1\.(\d{1,5})\.(\d{1,3})\.(\d{1,3})\.([01])\.((?:[0-6][\da-z][1-9a-z])*)$/;

/** The run, one frame longer. */
export function withInput(run: Run, input: Input): Run {
  const { inputs } = run;
  const code = codeOf(input).toString(BASE).padStart(2, '0');
  const frames = parseInt(inputs.slice(-1), BASE) + 1;
  const goesOn = inputs.slice(-3, -1) === code && frames < BASE;
  return { ...run, inputs: goesOn ? inputs.slice(0, -1) + frames.toString(BASE) : `${inputs}${code}1` };
}

/** One for each frame. */
export const inputsOf = ({ inputs }: Run): Input[] =>
  (inputs.match(/.../g) ?? []).flatMap((stretch) =>
    Array<Input>(parseInt(stretch[2], BASE)).fill(inputOf(parseInt(stretch.slice(0, 2), BASE)))
  );

export const runText = ({ seed, handling, inputs }: Run): string =>
  [1, seed, handling.repeatDelay, handling.repeatEvery, Number(handling.onePressQuickTurn), inputs].join('.');

export function readRun(text: unknown): Run | undefined {
  const parts = typeof text === 'string' && RUN_TEXT.exec(text);
  if (!parts) return undefined;
  const [seed, repeatDelay, repeatEvery, quickTurn] = parts.slice(1, 5).map(Number);
  const handling = { repeatDelay, repeatEvery, onePressQuickTurn: quickTurn === 1 };
  return seed < SEED_COUNT ? { seed, handling, inputs: parts[5] } : undefined;
}
