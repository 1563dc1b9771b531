// A rule set inside a puzzle's id: `3 tsu`, `4 puyo1`, `4 fever normal Dark Prince` or `4 custom 0,8,16 0,3 0,2`.
import { POP_SIZES, rulesOfSet, type Rules } from '../../engine/rules.ts';
import type { Scoring } from '../../engine/scoring/scoring.ts';
import { CHARACTERS } from '../../formats/own/v2/codes.ts';

const TABLE = /^\d+(?:,\d+)*$/;

export function ruleSetWords({ popSize, scoring }: Rules): string {
  const words = [popSize, scoring.game];
  if (scoring.game === 'fever') return [...words, scoring.mode, scoring.character].join(' ');
  if (scoring.game === 'custom') return [...words, scoring.chain, scoring.colour, scoring.link].join(' ');
  return words.join(' ');
}

function scoringOf([game, ...rest]: string[]): Scoring | undefined {
  if (game === 'tsu' || game === 'puyo1') return { game };
  if (game === 'custom' && rest.length === 3 && rest.every((table) => TABLE.test(table))) {
    const [chain, colour, link] = rest.map((table) => table.split(',').map(Number));
    return { game, chain, colour, link };
  }
  const [mode] = rest;
  const character = rest.slice(1).join(' ');
  if (game === 'fever' && (mode === 'normal' || mode === 'fever') && CHARACTERS.includes(character))
    return { game, character, mode };
}

export function rulesOfWords(text: string): Rules | undefined {
  const [size, ...words] = text.split(' ');
  const popSize = POP_SIZES.find((known) => known === Number(size));
  const scoring = scoringOf(words);
  return popSize && scoring && rulesOfSet(popSize, scoring);
}
