// A program written against release 3. Never edit it.
import assert from 'node:assert/strict';
import {
  advise,
  formatField,
  intendedChain,
  readStudy,
  readVideo,
  replay,
  resolveChain,
  writeUrl
} from 'rensa-lab';
import type {
  Advice,
  Field,
  Intent,
  Result,
  Rules,
  SideInView,
  Situation,
  Study,
  VideoPicture
} from 'rensa-lab';

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

const study = valueOf(readStudy('.G....\n.RG...\n.RG...\n.RG...'));
assert.equal(readStudy('RRGGBB\nYYPPGG\nGOOOOO').doubts?.[0].kind, 'mayBeChat');
const { chain, added } = await intendedChain(study.field);
assert.ok(chain.links.length >= 2 && added.length <= 8);

const played: Study = {
  ...study,
  queue: ['RB'],
  tree: [{ id: 1, parent: 0, move: { placement: { column: 1, direction: 'up' } }, note: '' }]
};
assert.deepEqual(
  replay(played).map(({ seat, kind, links }) => [seat, kind, links]),
  [[0, 'move', 2]]
);

const rules: Rules = { ...study.rules, popSize: 3, size: { columns: 3, rows: 6, hidden: 1 } };
const small = [...'RRR'.padEnd(21, '.')] as unknown as Field;
assert.equal(resolveChain(small, rules).links.length, 1);
assert.equal(formatField(small, rules).split('\n').at(-1)?.length, 3);
const back = valueOf(readStudy(valueOf(writeUrl({ ...study, rules, field: small }, 'https://example.org/'))));
assert.deepEqual([back.rules.size, back.field], [rules.size, small]);

const side: SideInView = {
  field: study.field,
  pairs: ['RB', 'GY', 'YY'],
  credit: 0,
  allClear: false,
  tray: { final: 0, coming: 0 }
};
const situation: Situation = {
  rate: 70,
  own: side,
  opponent: { ...side, running: { links: 2, ojama: 5, frames: 60 } }
};
const advice: Advice[] = await advise(situation, { budget: 'quick', seed: 1 });
const intent: Intent = advice[0].intent;
assert.deepEqual([advice.length, typeof intent], [22, 'string']);
assert.ok(advice.every(({ winChance }) => winChance >= 0 && winChance <= 1));

async function* blanks(): AsyncGenerator<VideoPicture> {
  for (const seconds of [0, 0.1])
    yield { width: 8, height: 8, data: new Uint8ClampedArray(8 * 8 * 4), seconds };
}
assert.equal((await readVideo(blanks(), { signal: new AbortController().signal })).ok, false);
