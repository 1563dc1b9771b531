// Going from one rule set to another, and comparing them.
import { scoreChain, type Chain } from '../chain.ts';
import { FEVER_CHARACTERS } from './characters.ts';
import { rulesOfSet, type Rules } from '../rules.ts';
import { sizeOf, withSize } from '../size.ts';
import {
  MOST_LINKS,
  allClearPoints,
  tablesOf,
  type FeverMode,
  type FeverScoring,
  type Scoring
} from './scoring.ts';

export const FIRST_CHARACTER: FeverScoring = { game: 'fever', character: 'Arle', mode: 'normal' };

/** A game brings its own rate and all clear. Custom tables start as those in use, at the rate in use. */
export function withGame(rules: Rules, game: Scoring['game']): Rules {
  if (game === 'custom') {
    const { chain, colour, link } = tablesOf(rules.scoring);
    // Tsu's later entries are all past the multiplier's limit, so no score changes.
    return { ...rules, scoring: { game, chain: chain.slice(0, MOST_LINKS), colour, link } };
  }
  const scoring = game === 'fever' ? FIRST_CHARACTER : { game };
  return {
    ...withSize(rulesOfSet(rules.popSize, scoring), sizeOf(rules)),
    matchSeconds: game === 'puyo1' ? null : rules.matchSeconds,
    carried: rules.carried,
    allClearHeld: rules.allClearHeld && allClearPoints(scoring) > 0
  };
}

/** The same links under another scoring, at that game's own rate. Custom tables have only the chain's. */
export function rescored({ start, links, rules, rate }: Chain, scoring: Scoring): Chain {
  const own = withSize(rulesOfSet(rules.popSize, scoring), sizeOf(rules));
  return scoreChain(start, links, scoring.game === 'custom' ? { ...own, rate } : own);
}

export function runningOjama({ links }: Chain): number[] {
  let sent = 0;
  return links.map(({ ojama }) => (sent += ojama));
}

/** Every character, with the one who sends the most for this chain first. */
export function charactersBySending(chain: Chain, mode: FeverMode): { character: string; chain: Chain }[] {
  return [...FEVER_CHARACTERS.keys()]
    .map((character) => ({ character, chain: rescored(chain, { game: 'fever', character, mode }) }))
    .sort((a, b) => b.chain.score - a.chain.score);
}
