// Writes the puzzle book: `npx tsx scripts/make-puzzles.ts`, which takes some minutes.
// Progress knows a puzzle by its content, not its number.
import { writeFileSync } from 'node:fs';
import { puyosIn, rowsOfField } from '../src/lib/engine/field.ts';
import { ALL_GRADES } from '../src/lib/training/puzzles/grades.ts';
import { GOAL_MIX, makePuzzle, type MadePuzzle } from '../src/lib/training/puzzles/make-puzzle.ts';

const IN_A_GRADE = 30;
const size = ({ field }: MadePuzzle): number => puyosIn(field);

const lines: string[] = [];
for (const grade of ALL_GRADES) {
  const puzzles: MadePuzzle[] = [];
  for (let seed = 0; seed < IN_A_GRADE; seed++)
    puzzles.push(await makePuzzle({ seed, grade, kind: GOAL_MIX[seed % GOAL_MIX.length] }));
  for (const { field, queue, goal } of puzzles.sort((a, b) => size(a) - size(b)))
    lines.push(
      `${rowsOfField(field).join('/')} | ${queue.join(' ')} | ${goal.kind} ${goal.colour ?? 'all'} ${goal.n ?? 0}`
    );
  console.log(`Grade ${grade}: ${puzzles.length} puzzles`);
}
writeFileSync('src/lib/training/puzzles/puzzle-book.json', `${JSON.stringify(lines, null, 2)}\n`);
