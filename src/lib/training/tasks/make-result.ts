// Writes a reader's tries into the guide that they were made on.
import type { Turn } from '../../engine/play.ts';
import { checksum } from '../../formats/own/seal.ts';
import { storeStudy } from '../../formats/own/stored.ts';
import { graft, unannotated } from '../../match/grafting.ts';
import { answerLines } from '../../study/answer.ts';
import { Replay } from '../../study/replay.ts';
import { guideOf, type Try } from '../../study/result.ts';
import { shorten } from '../../study/shorten.ts';
import { MAX_NAME, setupOf, taskOf, type Chapter, type Study } from '../../study/study.ts';
import { ROOT, addMove, type Tree } from '../../study/tree.ts';
import { newStudy } from '../../study/view.ts';
import { judge } from '../scenarios/judge.ts';
import { pairsAfter } from '../scenarios/playing-out.ts';
import { isScenario, type PlayerMove, type Scenario } from '../scenarios/scenario.ts';
import { judgeTask } from './judge.ts';

/** A try with all its moves from the start of the task. */
export interface PlayedTry extends Try {
  moves: readonly PlayerMove[];
}

/** The tries at each chapter, by its number. */
export type Work = Readonly<Record<number, readonly PlayedTry[]>>;

/** A tree with one more try in it, and the id of the reader's last move. */
interface Grown {
  tree: Tree;
  id: number;
}

const addTurns = (replay: Replay, start: Tree, turns: readonly Turn[]): Grown =>
  turns.reduce<Grown>(
    ({ tree, id }, turn) => {
      const known = replay.childLike(tree, id, turn);
      return known ? { tree, id: known.id } : addMove(tree, id, turn.move);
    },
    { tree: start, id: ROOT }
  );

function addSoloTry(chapter: Chapter, tree: Tree, moves: readonly PlayerMove[]): Grown {
  const { turns } = judgeTask(
    chapter,
    moves.map(({ placement }) => placement)
  );
  const played = turns.slice(0, turns.findLastIndex(({ pair }) => pair) + 1);
  return addTurns(new Replay(setupOf(chapter)), tree, played);
}

function addScenarioTry(scenario: Scenario, tree: Tree, moves: readonly PlayerMove[]): Grown {
  const { timeline } = judge(scenario, moves);
  const last = pairsAfter(timeline, scenario.task.seat, scenario.task.from).at(-1);
  if (!last) return { tree, id: ROOT };
  const grown = graft(
    tree,
    timeline.moves.map(({ node }) => unannotated(node))
  );
  return { tree: grown.tree, id: grown.line[timeline.moves.indexOf(last)].id };
}

function withTries(chapter: Chapter, played: readonly PlayedTry[]): Chapter {
  let { tree } = chapter;
  const lasts = played.map(({ moves }) => {
    const grown = isScenario(chapter)
      ? addScenarioTry(chapter, tree, moves)
      : addSoloTry(chapter, tree, moves);
    tree = grown.tree;
    return grown.id;
  });
  return {
    ...chapter,
    tries: played.map(({ outcome, seconds, hints }) => ({ outcome, seconds: Math.round(seconds), hints })),
    // New moves are only ever added at the end.
    tree: tree.map((node, index) => {
      const ends = lasts.flatMap((id, nth) => (id === node.id ? [nth] : []));
      return {
        ...node,
        ...(index >= chapter.tree.length && { tried: true as const }),
        ...(ends.length && { ends })
      };
    })
  };
}

/** All of a chapter that decides what is right. */
function questionOf({ rules, sides, marginStart, task, tree }: Chapter): Chapter {
  const lines = task?.kind === 'moves' || task?.kind === 'scenario' ? answerLines(tree) : [];
  const asked = [...new Set(lines.flat())].map(unannotated);
  return { title: '', note: '', rules, sides, marginStart, task, tree: asked };
}

/** The same for any two guides that set the same tasks in the same order, whatever they say of them. */
export const guideId = ({ chapters }: Study): string =>
  checksum(
    chapters
      .filter(taskOf)
      .map((chapter) => storeStudy(newStudy([questionOf(chapter)])))
      .join()
  );

/** Each try becomes a line of its chapter, after the author's own. */
export function makeResult(study: Study, work: Work, name: string): Study {
  const guide = guideOf(study);
  return {
    ...guide,
    chapters: guide.chapters.map((chapter, number) =>
      taskOf(chapter) && work[number]?.length ? withTries(chapter, work[number]) : chapter
    ),
    result: { guide: guideId(guide), name: shorten(name.trim(), MAX_NAME) }
  };
}
