// The rules of building a chain from an empty field: the rungs, how a build ends, and how help fades.
import { isChoked } from '../../engine/movement.ts';
import type { Deal } from '../../engine/pair.ts';
import type { Turn } from '../../engine/play.ts';
import type { Budget } from '../../search/coach/strengths.ts';
import type { Style } from '../../search/coach/styles.ts';
import type { RungRecord } from '../progress/milestones.ts';

export interface Rung {
  links: number;
  colours: Deal['colours'];
  /** How many pairs a build may use. */
  pairs: number;
  /** How its help builds, and how hard that searches. */
  style: Style;
  budget: Budget;
}

function rung(links: number, style: Style, width: number, depth: number, queues: number): Rung {
  return { links, colours: links < 5 ? 3 : 4, pairs: 4 * links + 6, style, budget: { width, depth, queues } };
}

export const RUNGS: readonly Rung[] = [
  rung(2, 'natural', 8, 4, 1),
  rung(3, 'stairs', 10, 6, 1),
  rung(4, 'stairs', 10, 6, 1),
  rung(5, 'stairs', 10, 6, 1),
  rung(6, 'sandwich', 10, 6, 1),
  rung(7, 'gtr', 10, 6, 1),
  rung(8, 'gtr', 10, 6, 1),
  rung(9, 'gtr', 20, 8, 1),
  rung(10, 'gtr', 20, 8, 1),
  rung(11, 'gtr', 40, 10, 4),
  rung(12, 'gtr', 60, 12, 4)
];

export const rungOf = (links: number): Rung | undefined => RUNGS.find((rung) => rung.links === links);

/** The placement test is one build on the top rung, and any chain that ends it is its result. */
export const TOP_RUNG: Rung = RUNGS.at(-1)!;

/** A chain this long has used the build up. Shorter ones only tidy it. */
export const SPENT_LINKS = 3;

export type Ending = 'won' | 'short' | 'choked' | 'outOfPairs';

/** How a move that has not won ends a build on so many pairs, if it does. */
export function lossOf(pairs: number, { after }: Turn): Ending | undefined {
  if (isChoked(after.field)) return 'choked';
  return after.moves >= pairs ? 'outOfPairs' : undefined;
}

export function endingOf(rung: Pick<Rung, 'links' | 'pairs'>, last: Turn | undefined): Ending | undefined {
  if (!last) return undefined;
  const fired = last.chain.links.length;
  if (fired >= rung.links) return 'won';
  return fired >= SPENT_LINKS ? 'short' : lossOf(rung.pairs, last);
}

export const STAGES = ['plan', 'warnings', 'alone'] as const;
export type Stage = (typeof STAGES)[number];

const WINS_TO_MOVE_ON = 2;
/** Up to this rung, a clean first try is enough. */
const LAST_QUICK_RUNG = 4;
const LOSSES_TO_OFFER_HELP = 2;
const LAST_STAGE = STAGES.length - 1;

/** A player whom the placement test put at this length or above starts without help. */
export function standingOn(rung: Rung, record: RungRecord | undefined, placed: number = 0): RungRecord {
  if (record) return { ...record, stage: Math.min(record.stage, LAST_STAGE) };
  return { stage: placed >= rung.links ? LAST_STAGE : 0, wins: 0, losses: 0, passed: false };
}

/** The wins in a row that end a stage. A try is clean until a move is taken back. */
export function winsNeeded(rung: Rung, { wins, losses }: RungRecord, isClean: boolean): number {
  return rung.links <= LAST_QUICK_RUNG && isClean && !wins && !losses ? 1 : WINS_TO_MOVE_ON;
}

/** `wins` and `losses` are those in a row. */
export function afterBuild(record: RungRecord, won: boolean, needed: number): RungRecord {
  if (!won) return { ...record, wins: 0, losses: record.losses + 1 };
  const wins = record.wins + 1;
  if (wins < needed) return { ...record, wins, losses: 0 };
  if (record.stage === LAST_STAGE) return { ...record, wins, losses: 0, passed: true };
  return atStage(record, record.stage + 1);
}

export const atStage = (record: RungRecord, stage: number): RungRecord => ({
  ...record,
  stage,
  wins: 0,
  losses: 0
});

export const offersHelp = ({ stage, losses }: RungRecord): boolean =>
  stage > 0 && losses >= LOSSES_TO_OFFER_HELP;
