import { existsSync, readFileSync } from 'node:fs';
import { fieldFromRows } from '../../../src/lib/engine/field.ts';
import { solve, type Puzzle } from '../../../src/lib/search/solver/solve.ts';
import { PUZZLES } from '../../../src/lib/training/puzzles/puzzle-book.ts';
import { ms, percentile, report, whole } from '../report.ts';

const SHARED_CASES = '../shared/cases/puzzles.json';

type Case = Puzzle & { name?: string };

function sharedCases(): Case[] {
  if (!existsSync(SHARED_CASES)) return [];
  const cases: (Omit<Case, 'field'> & { field: string[] })[] = JSON.parse(readFileSync(SHARED_CASES, 'utf8'));
  return cases.map((puzzle) => ({ ...puzzle, field: fieldFromRows(puzzle.field) }));
}

async function measure(name: string, puzzles: readonly Puzzle[], target: string): Promise<void> {
  const times: number[] = [];
  for (const puzzle of puzzles) {
    const start = performance.now();
    await solve(puzzle);
    times.push(performance.now() - start);
  }
  const result = times.length
    ? `median ${ms(percentile(times, 0.5))}, most ${ms(Math.max(...times))}`
    : 'not present';
  report(`${name} (${puzzles.length})`, result, target);
}

export default async function (): Promise<void> {
  const shared = sharedCases();
  const withPairs =
    (pairs: number) =>
    (puzzle: Puzzle): boolean =>
      puzzle.queue.length === pairs;
  await measure('All solutions, our five-pair puzzles', PUZZLES.filter(withPairs(5)), '100 ms');
  await measure('Shared cases, five pairs', shared.filter(withPairs(5)), '100 ms');
  await measure('Shared cases, six pairs', shared.filter(withPairs(6)), '1,000 ms');
  await measure(
    'Rashomon',
    shared.filter(({ name }) => name === 'Rashomon'),
    '1,500 ms'
  );
  report('  stated for Rashomon, on a 2.0 GHz Xeon', 'pon2 1,500 ms');
  report('Memory of the whole process', `${whole(process.memoryUsage().rss / 1e6)} MB`, 'under 256 MB');
}
