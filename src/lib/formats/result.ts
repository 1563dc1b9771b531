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

type Messages = Record<string, (details: never) => string>;
export type Refuse<Table extends Messages> = <Code extends keyof Table & string>(
  code: Code,
  ...details: Parameters<Table[Code]>
) => never;

export const refusing =
  <Table extends Messages>(table: Table): Refuse<Table> =>
  (code, ...[details]) => {
    const named = details as Problem['details'];
    throw new Refusal({ code, message: table[code](details), ...(named && { details: named }) });
  };

export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: error.problem };
    throw error;
  }
}
