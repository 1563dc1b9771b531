// A guide with each kind of task, and one reader's work on it. tests/frozen/result-2.json was made from these.
import { makeGoal } from '../../src/lib/engine/puzzle/goal.ts';
import { makeChapter } from '../../src/lib/study/study.ts';
import { treeOfLine } from '../../src/lib/study/tree.ts';
import { untimed } from '../../src/lib/training/scenarios/scenario.ts';
import { answering } from './answering.ts';
import { at, board, moveTo } from './boards.ts';

const field = board('.G..../.RG.../.RG.../.RG...');
const otherLine = { id: 3, parent: 1, move: moveTo('5u'), note: 'This works too.', right: true };

export const HOMEWORK = {
  title: 'Homework',
  chapters: [
    makeChapter({ title: 'Read this', field }),
    makeChapter({
      title: 'Find my moves',
      queue: ['RG', 'BY'],
      tree: [...treeOfLine(['1u', '2u'].map(moveTo)), otherLine],
      task: { kind: 'moves' }
    }),
    makeChapter({ title: 'Reach a goal', field, queue: ['RB'], goal: makeGoal({ kind: 'chain', n: 2 }) }),
    makeChapter({
      title: 'Build links',
      field,
      queue: ['YY', 'RR'],
      task: { kind: 'build', pairs: 2, aim: { links: 2 } }
    }),
    makeChapter({
      title: 'Build a form',
      deal: { seed: 1, colours: 4 },
      task: { kind: 'build', pairs: 12, aim: { form: 'newGtr' } }
    }),
    { ...answering(), title: 'A scenario' }
  ]
};

const tried = (outcome, moves, seconds, hints = 0) => ({
  outcome,
  seconds,
  hints,
  moves: untimed(moves.split(' ').filter(Boolean).map(at))
});

export const WORK = {
  1: [tried('missed', '1u 4u', 12), tried('solved', '1u 5u', 3, 1)],
  2: [tried('solved', '1r', 7)],
  3: [tried('gaveUp', '', 40)],
  4: [tried('unfinished', '1u 2u', 9)],
  5: [tried('missed', '6u 6u', 20), tried('solved', '6u 1u', 5)]
};
