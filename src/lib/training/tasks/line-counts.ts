// How a line of the author's counts for the reader, by the reader's own judge.
import { placementsOf } from '../../engine/move.ts';
import { rightMoves } from '../../study/answer.ts';
import type { Chapter } from '../../study/study.ts';
import { ROOT, childrenOf, pathTo } from '../../study/tree.ts';
import type { Verdict } from '../puzzles/verdict.ts';
import { judgeTask } from './judge.ts';

export interface LineCounts {
  /** Of a reader who makes the line's moves. */
  verdict: Verdict;
  /** `other` lines may still be right, as when they leave the answer's field or meet a goal. */
  role: 'answer' | 'marked' | 'other';
}

/** The line from the start to `node`, in a chapter with a solo task. */
export function lineCounts(chapter: Chapter, node: number): LineCounts {
  const { tree } = chapter;
  const path = pathTo(tree, node);
  const isMain = path.every((move) => childrenOf(tree, move.parent)[0] === move);
  return {
    verdict: judgeTask(chapter, placementsOf(path)).verdict,
    role: node === ROOT || isMain ? 'answer' : rightMoves(tree).has(node) ? 'marked' : 'other'
  };
}
