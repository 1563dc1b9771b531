// Reads the book's themes from its solutions, and adds puzzles for row 13, which no made chain reaches:
// `npx tsx scripts/make-themes.ts`. Run it after make-puzzles.ts.
import { writeFileSync } from 'node:fs';
import { ROWS, fieldFromRows, rowsOfField } from '../src/lib/engine/field.ts';
import { isChoked } from '../src/lib/engine/movement.ts';
import { solve } from '../src/lib/search/solver/solve.ts';
import { makeChapter } from '../src/lib/study/study.ts';
import { makePuzzle, type MadePuzzle } from '../src/lib/training/puzzles/make-puzzle.ts';
import { MADE_PUZZLES } from '../src/lib/training/puzzles/puzzle-book.ts';
import { THEMES, type Theme } from '../src/lib/training/puzzles/theme-names.ts';
import { themesOf } from './read-themes.ts';

const RAISED_IN_A_GRADE = 4;
const MOST_SOLUTIONS = 3;
const FIRST_SEED = 1000;

/** A puzzle has the themes that all of its solutions share. */
async function sharedThemes(puzzle: MadePuzzle, mostSolutions = Infinity): Promise<Theme[]> {
  const solutions = await solve(puzzle);
  const isFair =
    solutions.length <= mostSolutions && solutions.every(({ length }) => length === puzzle.queue.length);
  if (!solutions.length || !isFair) return [];
  const read = solutions.map((solution) => themesOf(makeChapter(puzzle), solution));
  return THEMES.filter((theme) => read.every((themes) => themes.includes(theme)));
}

/** The puzzle on a bed of ojama that lifts its top into row 13. */
function raised(puzzle: MadePuzzle): MadePuzzle {
  const rows = rowsOfField(puzzle.field);
  return { ...puzzle, field: fieldFromRows([...rows, ...Array(ROWS - rows.length).fill('OOOOOO')]) };
}

const high: MadePuzzle[] = [];
for (const grade of [1, 2] as const)
  for (let seed = FIRST_SEED; high.length < grade * RAISED_IN_A_GRADE; seed++) {
    const puzzle = raised(await makePuzzle({ seed, grade, kind: 'chain' }));
    if (!isChoked(puzzle.field) && (await sharedThemes(puzzle, MOST_SOLUTIONS)).includes('row13'))
      high.push(puzzle);
  }

const read: Theme[][] = [];
for (const puzzle of [...MADE_PUZZLES, ...high]) read.push(await sharedThemes(puzzle));
const numbersOf = (theme: Theme): number[] =>
  read.flatMap((themes, at) => (themes.includes(theme) ? [at + 1] : []));
const lineOf = ({ field, queue, goal }: MadePuzzle): string =>
  `${rowsOfField(field).join('/')} | ${queue.join(' ')} | ${goal.kind} all ${goal.n}`;
const write = (name: string, value: unknown): void =>
  writeFileSync(`src/lib/training/puzzles/${name}.json`, `${JSON.stringify(value, null, 2)}\n`);

write('puzzle-book-high', high.map(lineOf));
write('puzzle-themes', Object.fromEntries(THEMES.map((theme) => [theme, numbersOf(theme)])));
for (const theme of THEMES) console.log(theme, numbersOf(theme).length);
