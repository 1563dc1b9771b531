import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatQueue, parseQueue } from '../../../src/lib/formats/queue-text.ts';
import { mainLine, writeUrl } from '../../../src/lib/index.ts';
import { rebindKey } from '../../../src/lib/platform/input/rebinding.ts';
import { DEFAULT_BINDINGS } from '../../../src/lib/platform/input/bindings.ts';
import { promoteLine, withoutLine } from '../../../src/lib/study/edits/tree-edits.ts';
import { addMove, treeOfLine } from '../../../src/lib/study/tree.ts';
import { anyDrop, anyPair, anyPlacement, moveTo, valueOf } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';

const line = treeOfLine(['1u', '2u', '3u'].map((place) => moveTo(place)));
const main = (tree) => mainLine(flatStudy({ tree })).map(({ column }) => column);

test('the same move is reused; a different one branches, and can be promoted or deleted', () => {
  expect(addMove(line, 1, moveTo('2u'))).toEqual({ tree: line, id: 2 });
  const { tree, id } = addMove(line, 1, moveTo('6u'));
  expect(main(tree)).toEqual([1, 2, 3]);
  expect(main(promoteLine(tree, id))).toEqual([1, 6]);
  expect(withoutLine(tree, 2).map((node) => node.id)).toEqual([1, id]);
});

test('a placement with another soft drop or rate is another move', () => {
  const move = (drop, rate) => ({ ...moveTo('1u'), timed: { drop, rate } });
  const tree = treeOfLine([move(3, 70)]);
  expect([move(3, 70), move(4, 70), move(3, 52)].map((one) => addMove(tree, 0, one).id)).toEqual([1, 2, 2]);
});

test('a typed queue holds 2,000 pairs and no more', () => {
  expect(valueOf(parseQueue('RG '.repeat(2000)))).toHaveLength(2000);
  expect(parseQueue('RG '.repeat(2001)).error.code).toBe('queueTooLong');
});

test('100 moves on a seeded queue take at most 300 characters, in either mode', () => {
  const move = fc.tuple(anyPlacement, fc.nat(11));
  fc.assert(
    fc.property(fc.array(move, { minLength: 100, maxLength: 100 }), fc.boolean(), (moves, timed) => {
      const tree = treeOfLine(
        moves.map(([placement, drop]) => ({ placement, ...(timed && { timed: { drop, rate: 70 } }) }))
      );
      const study = flatStudy({
        deal: { seed: 65535, colours: 4 },
        tree,
        view: { node: 100, step: 0, seconds: 90 }
      });
      expect(valueOf(writeUrl(study, '')).length - 1).toBeLessThanOrEqual(300);
    })
  );
});

test('a queue reads back from its text, and from looser spellings', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(anyPair(), anyDrop)),
      (queue) => void expect(valueOf(parseQueue(formatQueue(queue)))).toEqual(queue)
    )
  );
  expect(valueOf(parseQueue('rg,赤青　ＹＹ'))).toEqual(['RG', 'RB', 'YY']);
  expect(parseQueue('RG RX').error.details).toEqual({ item: 2, text: 'RX' });
});

test.each([
  'R G B B Y P',
  'r,g,b,b,y,p',
  'R-G B-B Y-P',
  '(R, G) (B, B) (Y, P)',
  'RG→BB -> YP',
  '赤緑・青ゾロ・黄色紫。',
  '赤　緑　青　青　黄　紫',
  'あかみどり あおあお きむらさき',
  'アカミドリ、ｱｵｱｵ、キイロムラサキ',
  'red green, blue blue, yellow purple',
  '❤️🟢 🔵🔵 🟡🟣'
])('pairs typed as %s are read', (text) => expect(valueOf(parseQueue(text))).toEqual(['RG', 'BB', 'YP']));

test.each([
  'RG B Y RR',
  'R GB B',
  'R G B',
  'R G, B, Y Y, P',
  'RG←BB',
  'R (0,1,0,0,0,1) G',
  'RG ?? BB',
  'RG … BB',
  'あかお'
])('pairs typed as %s are not guessed at', (text) => expect(parseQueue(text).error.code).toBe('queueItem'));

test('half a pair is left out only at the end of a text that is being typed', () => {
  for (const text of ['RG B', 'R G B ', 'あかみどり あお', '🔴🟢🔵'])
    expect(valueOf(parseQueue(text, { beingTyped: true }))).toEqual(['RG']);
  expect(parseQueue('B RG', { beingTyped: true }).ok).toBe(false);
});

test('a rebound key swaps with its old owner', () => {
  const bindings = rebindKey(DEFAULT_BINDINGS, 'left', 0, 'KeyZ');
  expect([bindings.left.keys[0], bindings.turnLeft.keys[0]]).toEqual(['KeyZ', 'KeyA']);
});
