import { EMPTY_FIELD, type Field } from '../../src/lib/engine/field.ts';
import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { resolveChain } from '../../src/lib/engine/chain.ts';
import { pairSequence } from '../../src/lib/engine/sequence.ts';
import { mainChain } from '../../src/lib/reading/main-chain.ts';
import { readField } from '../../src/lib/reading/read-field.ts';
import { EXAMPLES } from '../../src/lib/study/examples.ts';
import { ms, percentile, report } from './report.ts';

const ROUNDS = 20;

/** Ten rows of a dealt sequence, after whatever pops has gone. */
function heap(seed: number): Field {
  const puyos = pairSequence(seed).join('');
  const field = EMPTY_FIELD.map((cell, index) => (index < 60 ? puyos[index] : cell)) as Field;
  return resolveChain(field, DEFAULT_RULES).field;
}

function time(field: Field): number {
  const start = performance.now();
  readField(field, mainChain(field, DEFAULT_RULES), DEFAULT_RULES);
  return performance.now() - start;
}

export default function reading(): void {
  const sets = {
    heaps: Array.from({ length: 100 }, (_, seed) => heap(seed)),
    examples: Object.values(EXAMPLES)
  };
  for (const [name, fields] of Object.entries(sets)) {
    const times = Array.from({ length: ROUNDS }, () => fields.map(time)).flat();
    const result = `${ms(percentile(times, 0.5))}, ${ms(percentile(times, 0.95))}`;
    report(`Reading a field, ${name}: median, 95th`, result, '2 ms');
  }
}
