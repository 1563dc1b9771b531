import type { Rules } from '../../../engine/rules.ts';
import type { Scoring } from '../../../engine/scoring/scoring.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import { CHARACTERS, GAMES, MAX_BONUS, MODES, POP_SIZES, TABLE_LENGTHS, entryOf } from './codes.ts';

export type RuleSet = Pick<Rules, 'popSize' | 'scoring'>;

export function writeRuleSet(out: BitWriter, { popSize, scoring }: RuleSet): void {
  out.oneOf(POP_SIZES, popSize, 3);
  out.oneOf(GAMES, scoring.game, 3);
  if (scoring.game === 'fever') {
    out.oneOf(CHARACTERS, scoring.character, 6);
    out.oneOf(MODES, scoring.mode, 1);
  }
  if (scoring.game !== 'custom') return;
  for (const name of ['chain', 'colour', 'link'] as const) {
    out.count(scoring[name].length - 1, TABLE_LENGTHS[name] - 1);
    for (const bonus of scoring[name]) out.count(bonus, MAX_BONUS);
  }
}

function readScoring(input: BitReader): Scoring {
  const game = entryOf(GAMES, input.bits(3));
  if (game === 'fever')
    return { game, character: entryOf(CHARACTERS, input.bits(6)), mode: MODES[input.bits(1)] };
  if (game !== 'custom') return { game };
  const table = (most: number): number[] =>
    Array.from({ length: input.count(most - 1) + 1 }, () => input.count(MAX_BONUS));
  return {
    game,
    chain: table(TABLE_LENGTHS.chain),
    colour: table(TABLE_LENGTHS.colour),
    link: table(TABLE_LENGTHS.link)
  };
}

export const readRuleSet = (input: BitReader): RuleSet => ({
  popSize: entryOf(POP_SIZES, input.bits(3)),
  scoring: readScoring(input)
});
