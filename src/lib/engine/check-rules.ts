// Rules as programs and players give them.
import { FEVER_CHARACTERS } from './scoring/characters.ts';
import { DEFAULT_RULES, POP_SIZES, rulesOfSet, type Rules } from './rules.ts';
import { MOST_LINKS, type Scoring, type Tables } from './scoring/scoring.ts';
import { STANDARD_SIZE, isSize, withSize } from './size.ts';

/** The longest chain, every colour, and groups from 2 to a whole field, at 6 × 12. */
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
  const { game } = scoring;
  need(
    ['tsu', 'fever', 'puyo1', 'custom'].includes(game),
    'The games are tsu, fever, puyo1 and custom',
    game
  );
  if (game === 'custom')
    for (const name of ['chain', 'colour', 'link'] as const) checkTable(name, scoring[name]);
  if (game !== 'fever') return;
  if (!FEVER_CHARACTERS.has(scoring.character))
    throw new RangeError(`There is no character "${scoring.character}".`);
  need(['normal', 'fever'].includes(scoring.mode), 'The modes are normal and fever', scoring.mode);
}

/** Throws a RangeError that says what is needed, and what was given. A string keeps its quotes. */
export function need(holds: boolean, what: string, value: unknown): void {
  if (holds) return;
  const shown = typeof value === 'number' || typeof value === 'bigint' ? value : JSON.stringify(value);
  throw new RangeError(`${what}, not ${shown}.`);
}

export const isWhole = (value: number, least: number, most: number = Infinity): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export function checkSeconds(time: number): void {
  need(typeof time === 'number' && time >= 0, 'The match time must be a number of seconds from 0', time);
}

/** Fills in what is left out, as Tsu but for the game's own rate, and throws a RangeError for what is out of range. */
export function completeRules(given: Partial<Rules>): Rules {
  const scoring = given.scoring ?? DEFAULT_RULES.scoring;
  checkScoring(scoring);
  const own = rulesOfSet(given.popSize ?? DEFAULT_RULES.popSize, scoring);
  const members = Object.entries(own).map(([name, value]) => [name, given[name as keyof Rules] ?? value]);
  const rules = Object.fromEntries(members) as Rules;
  const { popSize, rate, carried, matchSeconds, allClearPaid: paid } = rules;
  need(POP_SIZES.includes(popSize), 'The pop size must be from 2 to 6', popSize);
  need(isWhole(rate, 1), 'The rate must be a whole number from 1', rate);
  need(isWhole(carried, 0), 'The carried points must be a whole number from 0', carried);
  need(['nextChain', 'atOnce'].includes(paid), 'An all clear is paid nextChain or atOnce', paid);
  if (matchSeconds !== null) checkSeconds(matchSeconds);
  const size = given.size ?? STANDARD_SIZE;
  need(isSize(size), 'A size has 3 to 16 columns, 6 to 26 rows, and 1 or 2 hidden', size);
  return withSize(rules, size);
}
