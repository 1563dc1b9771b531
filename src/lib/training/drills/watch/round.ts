// A round of "Watching the opponent": stretches of the rival's games, each of which ends in a question.
import { pairMove } from '../../../engine/move.ts';
import type { Placement } from '../../../engine/pair.ts';
import { timelineOf, type Timeline } from '../../../match/timeline.ts';
import type { Trigger } from '../../../reading/main-chain.ts';
import type { Attack } from '../../../search/race/attacks.ts';
import { makeChapter, type Chapter } from '../../../study/study.ts';
import { TRAINING_RULES } from '../../rules.ts';

export const QUESTIONS = 6;
/** A round is passed with this many right, and a chain of one's own with this many links. */
export const PASS = { right: 5, links: 3 };
/** What a 2-double of two fours sends. */
export const HARASSMENT = 13;
export const [NO, YES] = [0, 1];
/** The kinds of quickest attack: none, up to two links, three, and four or more. */
export const ATTACK_LENGTHS = [0, 2, 3, 4];

export type QuestionKind = 'length' | 'ready' | 'quickest' | 'harass';

export interface WatchQuestion {
  kind: QuestionKind;
  choices: number[];
  answer: number;
  main: Trigger & { links: number };
  /** The race's attack that bears the answer out. */
  attack?: Attack;
  /** Why the pairs in view fall short: the most links that they fire, or for `harass` the most ojama that they make. */
  most?: number;
}

/** The opponent is watched from its move `from` to the end of `placements`, which start on an empty field. */
export interface Watch {
  seed: number;
  placements: Placement[];
  from: number;
  question: WatchQuestion;
}

/** The opponent's pace, which is a person's. */
export const FRAMES_A_PAIR = 80;

/** The opponent's game as a match, in which it has seat 1. */
export function gameOf({ seed, placements }: Pick<Watch, 'seed' | 'placements'>): {
  chapter: Chapter;
  timeline: Timeline;
} {
  const tree = placements.map((placement, nth) => ({
    id: nth + 1,
    parent: nth,
    move: pairMove(placement),
    note: '',
    seat: 1 as const,
    frame: (nth + 1) * FRAMES_A_PAIR
  }));
  const solo = makeChapter({ deal: { seed, colours: 4 }, rules: TRAINING_RULES, tree });
  const chapter: Chapter = { ...solo, sides: [solo.sides[0], solo.sides[0]] };
  return { chapter, timeline: timelineOf(chapter, tree) };
}
