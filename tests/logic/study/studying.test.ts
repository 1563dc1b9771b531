import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wrapLine } from '$lib/board/pictures/wrap.ts';
import { resolveChain } from '$lib/engine/chain.ts';
import { DEFAULT_RULES } from '$lib/engine/rules.ts';
import { linkScenes } from '$lib/game/turn-scenes.ts';
import { scoreDifference } from '$lib/ui/parts/score/difference.ts';
import { anyField, anyRules, board } from '../../support/boards.ts';

const chainOf = (text) => resolveChain(board(text), DEFAULT_RULES);
const anyChain = fc.tuple(anyField(['R', 'G', 'B', '.']), anyRules).map((parts) => resolveChain(...parts));
const sum = (values) => values.reduce((total, value) => total + value, 0);

test('a chain lasts as long as its links, each by its longest fall', () => {
  const { links, frames } = chainOf('G...G./GRYGBG/GGRYYG/RRYBBB');
  expect([links.map((link) => link.frames), frames]).toEqual([[80, 80, 80, 82, 55], 377]);
});

test('a link plays for exactly its frames', () =>
  fc.assert(
    fc.property(anyChain, ({ links }) => {
      for (const link of links) expect(sum(linkScenes(link).map(({ frames }) => frames))).toBe(link.frames);
    })
  ));

test('the causes add up to the change in score', () =>
  fc.assert(
    fc.property(anyChain, anyChain, (pinned, now) => {
      expect(sum(Object.values(scoreDifference(pinned, now)))).toBe(now.score - pinned.score);
    })
  ));

test('a fifth puyo counts in the base and in the link bonus', () => {
  expect(scoreDifference(chainOf('RRRR.G'), chainOf('RRRRRG'))).toMatchObject({ base: 10, linkBonus: 50 });
});

test.each(['とても長い日本語の題名を折り返す', 'a title with averyveryverylongword'])(
  '%s wraps whole',
  (title) => {
    const lines = wrapLine(title, (line) => line.length <= 8);
    expect(lines.filter((line) => line.length > 8)).toEqual([]);
    expect(lines.join('').replaceAll(' ', '')).toBe(title.replaceAll(' ', ''));
  }
);
