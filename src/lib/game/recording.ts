import type { Both } from '../engine/seat.ts';
import { BUTTONS, type Input } from './input.ts';
import { tickMatch, type Match } from './match.ts';

// A match's inputs as text, one character for each seat and frame: five bits of buttons, then the column pointed at.
const FIRST_CODE = 48;

export const codeOf = (input: Input): number =>
  BUTTONS.reduce(
    (code, button, bit) => code | (Number(Boolean(input[button])) << bit),
    (input.column ?? 0) << BUTTONS.length
  );

export function inputOf(code: number): Input {
  return {
    ...Object.fromEntries(BUTTONS.map((button, bit) => [button, Boolean((code >> bit) & 1)])),
    column: code >> BUTTONS.length || undefined
  };
}

export const recordFrame = (inputs: Both<Input>): string =>
  String.fromCharCode(...inputs.map((input) => FIRST_CODE + codeOf(input)));

export function replayRecording(start: Match, recording: string): Match {
  const at = (index: number): Input => inputOf(recording.charCodeAt(index) - FIRST_CODE);
  let match = start;
  for (let index = 0; index + 1 < recording.length; index += 2)
    match = tickMatch(match, [at(index), at(index + 1)]);
  return match;
}
