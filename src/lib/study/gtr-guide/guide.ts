import { fieldFromSlashes, indexAt, type Cell } from '../../engine/field.ts';
import type { Ink, Mark } from '../../engine/mark.ts';
import { pairMove } from '../../engine/move.ts';
import type { Direction } from '../../engine/pair.ts';
import { makeChapter, type Chapter } from '../study.ts';
import type { MoveNode } from '../tree.ts';
import { newStudy, type ViewedStudy } from '../view.ts';
import { english } from './text.ts';
import { japanese } from './text.ja.ts';

type Place = [column: number, row: number];

const on = (kind: 'ring' | 'shade' | 'cross', ink: Ink, ...places: Place[]): Mark[] =>
  places.map((place) => ({ kind, index: indexAt(...place), ink, step: 0 }));

const ghost = (cell: Cell, place: Place): Mark => ({
  kind: 'ghost',
  index: indexAt(...place),
  cell,
  step: 0
});

/** The fall that a link causes. */
const drop = (step: number, [column, row]: Place, rows: number = 1): Mark => ({
  kind: 'arrow',
  index: indexAt(column, row),
  to: indexAt(column, row - rows),
  ink: 'yellow',
  step
});

const move = (
  [id, parent]: [number, number],
  column: number,
  direction: Direction,
  note: string,
  marks?: Mark[]
): MoveNode => ({ id, parent, move: pairMove({ column, direction }), note, ...(marks && { marks }) });

const chapter = (
  { title, note }: { title: string; note: string },
  rows: string,
  parts: Parameters<typeof makeChapter>[0]
): Chapter => makeChapter({ title, note, field: fieldFromSlashes(rows), ...parts });

/** The example guide, "GTR and its tails". */
export function gtrGuide(language: 'en' | 'ja'): ViewedStudy {
  const t = language === 'ja' ? japanese : english;
  const turn = drop(1, [2, 3]);
  const intoTail = drop(2, [3, 3]);
  const chapters = [
    chapter(t.shape, 'RG..../RRG.../GGB...', {
      letters: true,
      marks: [...on('ring', 'yellow', [2, 3]), turn]
    }),
    chapter(t.opening, '', {
      queue: ['GG', 'RR', 'BG', 'RG'],
      marks: [ghost('G', [1, 1]), ghost('G', [2, 1])],
      tree: [
        move([1, 0], 1, 'right', t.opening.moves[0], [ghost('R', [1, 2]), ghost('R', [2, 2])]),
        move([2, 1], 1, 'right', t.opening.moves[1], [ghost('B', [3, 1]), ghost('G', [3, 2])]),
        move([3, 2], 3, 'up', t.opening.moves[2], [ghost('R', [1, 3]), ghost('G', [2, 3])]),
        move([4, 3], 1, 'right', t.opening.moves[3], [turn])
      ]
    }),
    chapter(t.lTail, 'RGB.../RRGB../GGBB..', {
      letters: true,
      marks: [...on('shade', 'blue', [3, 1], [4, 1], [4, 2]), ...on('ring', 'yellow', [3, 3]), turn, intoTail]
    }),
    chapter(t.cushionTail, 'RGB.../RRGBBB/GGYRYR', {
      marks: [...on('shade', 'blue', [4, 2], [5, 2], [6, 2]), ...on('ring', 'yellow', [3, 3]), turn, intoTail]
    }),
    chapter(t.stairsTail, '..B.../RGB.../RRGB../GGYB..', {
      marks: [...on('shade', 'blue', [4, 1], [4, 2]), ...on('cross', 'red', [4, 3]), turn, intoTail]
    }),
    chapter(t.yTail, 'RGB.../RRGBB./GGBYY.', {
      marks: [...on('shade', 'blue', [3, 1], [4, 2], [5, 2]), ...on('ring', 'yellow', [3, 3]), turn, intoTail]
    }),
    chapter(t.question, 'RG..../RRG.B./GGBYY.', {
      task: { kind: 'moves' },
      queue: ['BB'],
      marks: on('ring', 'yellow', [3, 1], [5, 2]),
      tree: [
        move([1, 0], 3, 'right', t.question.right, [turn, intoTail]),
        move([2, 0], 4, 'up', t.question.inFourth),
        move([3, 0], 3, 'up', t.question.inThird)
      ]
    }),
    chapter(t.whole, '.....R/RGBYYR/RRGBBY/GGBRRY', {
      marks: [
        ...on('shade', 'yellow', [4, 3], [5, 3], [6, 2], [6, 1]),
        ...[turn, intoTail, drop(3, [4, 3]), drop(3, [5, 3]), drop(4, [6, 3], 2)]
      ]
    })
  ];
  return newStudy(chapters, t.name);
}
