// Rules as programs and players give them.
import { FEVER_CHARACTERS } from './scoring/characters.ts';
import { marginTableOf } from './scoring/ojama.ts';
import { DEFAULT_RULES, POP_SIZES, type Rules } from './rules.ts';
import { MOST_LINKS, type Scoring, type Tables } from './scoring/scoring.ts';

/** The longest chain, every colour, and groups from 2 to a whole field. */
export const TABLE_LENGTHS: Record<keyof Tables, number> = { chain: MOST_LINKS, colour: 5, link: 71 };
export const MAX_BONUS = 9999;

/** `entry` counts from 1. */
export type TableFault =
  { kind: 'empty' } | { kind: 'tooLong' | 'negative' | 'fractional' | 'tooLarge'; entry: number };

function faultOfEntry(value: number): 'negative' | 'fractional' | 'tooLarge' | undefined {
  if (value < 0) return 'negative';
  if (!Number.isInteger(value)) return 'fractional';
  return value > MAX_BONUS ? 'tooLarge' : undefined;
}

export function faultOfTable(name: keyof Tables, table: readonly number[]): TableFault | undefined {
  if (!Array.isArray(table) || !table.length) return { kind: 'empty' };
  if (table.length > TABLE_LENGTHS[name]) return { kind: 'tooLong', entry: TABLE_LENGTHS[name] + 1 };
  for (const [index, value] of table.entries()) {
    const kind = faultOfEntry(value);
    if (kind) return { kind, entry: index + 1 };
  }
}

function checkTable(name: keyof Tables, table: readonly number[]): void {
  const fault = faultOfTable(name, table);
  if (!fault) return;
  if (fault.kind === 'empty') throw new RangeError(`The ${name} table is empty.`);
  const limit =
    fault.kind === 'tooLong'
      ? `past the ${TABLE_LENGTHS[name]} that it may have`
      : `not a whole number from 0 to ${MAX_BONUS}`;
  throw new RangeError(`Entry ${fault.entry} of the ${name} table, ${table[fault.entry - 1]}, is ${limit}.`);
}

function checkScoring(scoring: Scoring): void {
  if (scoring.game === 'custom') {
    for (const name of ['chain', 'colour', 'link'] as const) checkTable(name, scoring[name]);
  } else if (scoring.game === 'fever') {
    if (!FEVER_CHARACTERS.has(scoring.character))
      throw new RangeError(`There is no character "${scoring.character}".`);
    if (!['normal', 'fever'].includes(scoring.mode))
      throw new RangeError(`The modes are normal and fever, not "${scoring.mode}".`);
  } else if (!['tsu', 'puyo1'].includes(scoring.game)) {
    throw new RangeError(`The games are tsu, fever, puyo1 and custom, not "${scoring.game}".`);
  }
}

/** A refused value, for a message. A string keeps its quotes. */
export const shown = (value: unknown): string =>
  typeof value === 'number' || typeof value === 'bigint' ? String(value) : String(JSON.stringify(value));

function checkWhole(name: string, value: number, least: number): void {
  if (!Number.isInteger(value) || value < least)
    throw new RangeError(`The ${name} must be a whole number from ${least}, not ${shown(value)}.`);
}

export function checkSeconds(seconds: number): void {
  if (typeof seconds !== 'number' || !(seconds >= 0))
    throw new RangeError(`The match time must be a number of seconds from 0, not ${shown(seconds)}.`);
}

/** Fills in what is left out, as Tsu but for the game's own rate, and throws a RangeError for what is out of range. */
export function completeRules(given: Partial<Rules>): Rules {
  const scoring = given.scoring ?? DEFAULT_RULES.scoring;
  checkScoring(scoring);
  const rules: Rules = {
    popSize: given.popSize ?? DEFAULT_RULES.popSize,
    scoring,
    rate: given.rate ?? marginTableOf(scoring)[0].rate,
    matchSeconds: given.matchSeconds ?? null,
    allClearHeld: given.allClearHeld ?? false,
    allClearPaid: given.allClearPaid ?? DEFAULT_RULES.allClearPaid,
    carried: given.carried ?? 0
  };
  if (!POP_SIZES.includes(rules.popSize))
    throw new RangeError(`The pop size must be from 2 to 6, not ${rules.popSize}.`);
  checkWhole('rate', rules.rate, 1);
  checkWhole('carried points', rules.carried, 0);
  if (rules.matchSeconds !== null) checkSeconds(rules.matchSeconds);
  if (!['nextChain', 'atOnce'].includes(rules.allClearPaid))
    throw new RangeError(`An all clear is paid nextChain or atOnce, not "${rules.allClearPaid}".`);
  return rules;
}
