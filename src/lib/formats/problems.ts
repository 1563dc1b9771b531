/** Every way that reading or writing can fail, in English. The interface words them in other languages. */
export const PROBLEMS = {
  empty: () => 'There is nothing to read. Paste a URL or the rows of a field.',
  noField: () => 'No field or URL was found in this text. A row is six cells, such as RRG..B.',
  rowLength: (p: { row: number; length: number }) =>
    `Row ${p.row} from the top has ${p.length} cells, but a row needs 6. Write . for an empty cell.`,
  unknownCell: (p: { row: number; column: number; text: string }) =>
    `“${p.text}” in row ${p.row} from the top, column ${p.column}, is not a cell. Use R G B Y P, O for ojama and . for empty.`,
  tooManyRows: (p: { rows: number }) => `This field has ${p.rows} rows, but a field holds 13.`,
  queueItem: (p: { item: number; text: string }) =>
    `Item ${p.item}, “${p.text}”, is neither a pair such as RG nor ojama such as (0,1,0,0,0,1).`,
  queueTooLong: (p: { limit: number }) => `A queue holds at most ${p.limit.toLocaleString('en')} items.`,
  urlTooLong: (p: { limit: number }) => `This URL is longer than ${p.limit.toLocaleString('en')} characters.`,
  urlDamaged: () => 'This URL was cut short or altered, so it was not opened. Ask for the whole URL again.',
  newerVersion: () => 'This was made by a newer Rensa Lab. Reload the page to update, then try again.',
  tooBigForUrl: () => 'This study is too large for a URL. Shorten its notes or delete some lines.',
  invalidStudy: (p: { part: string }) => `This study’s ${p.part} is not valid.`
};

export type ProblemCode = keyof typeof PROBLEMS;
type DetailsOf<Code extends ProblemCode> = Parameters<(typeof PROBLEMS)[Code]>;

export interface Problem {
  code: string;
  message: string;
  /** The values named in the message, such as `row` and `column`. */
  details?: Readonly<Record<string, string | number>>;
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: Problem };

/** Carries a problem out of a deep reader. `attempt` turns it back into a value. */
class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export function refuse<Code extends ProblemCode>(code: Code, ...[details]: DetailsOf<Code>): never {
  const word = PROBLEMS[code] as (details: unknown) => string;
  throw new Refusal({ code, message: word(details), ...(details && { details }) });
}

export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: error.problem };
    throw error;
  }
}
