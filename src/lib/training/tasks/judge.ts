// The verdict on a reader's moves in a task for one field. Scenarios have a judge of their own.
import { sameField } from '../../engine/field.ts';
import { pairMove, placementsOf, type Move } from '../../engine/move.ts';
import { isChoked, isLegal } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { playMove, type Position, type Turn } from '../../engine/play.ts';
import { answerLines } from '../../study/answer.ts';
import { Replay } from '../../study/replay.ts';
import { pairsAllowed, setupOf, type Chapter } from '../../study/study.ts';
import { goalOf } from '../../study/task.ts';
import { ROOT } from '../../study/tree.ts';
import { endingOf, lossOf, type Ending } from '../ladder/ladder.ts';
import { puzzleVerdict, type Verdict } from '../puzzles/verdict.ts';
import { isFormBuilt } from './form-aim.ts';
import { answerOf, type AuthorsAnswer, type AnswerStep } from './steps.ts';

export type Miss = 'wrongMove' | Exclude<Ending, 'won'>;

export interface TaskPlay {
  verdict: Verdict;
  miss?: Miss;
  /** Those that counted. */
  placements: Placement[];
  /** The reader's pairs, and where the author's moves are asked for, the ojama and edits among them. */
  turns: Turn[];
  position: Position;
  pairsLeft: number;
  /** The author's move that the reader has just made too, be it right or a miss that was foreseen. */
  node?: number;
}

interface Sheet extends AuthorsAnswer {
  chapter: Chapter;
  replay: Replay;
  pairs: number;
}

const NOTHING_ASKED: AuthorsAnswer = { opening: { moves: [], node: ROOT }, steps: [] };
const sheets = new WeakMap<Chapter, Sheet>();

function sheetOf(chapter: Chapter): Sheet {
  if (!sheets.has(chapter)) {
    const replay = new Replay(setupOf(chapter));
    const answer = chapter.task?.kind === 'moves' ? answerOf(replay, chapter.tree) : NOTHING_ASKED;
    sheets.set(chapter, { ...answer, chapter, replay, pairs: pairsAllowed(chapter) });
  }
  return sheets.get(chapter)!;
}

/** The steps that an answer line takes from a position. */
const stepsFrom = ({ steps }: Sheet, { field, moves }: Position): AnswerStep[] =>
  steps[moves]?.filter(({ before }) => sameField(before, field)) ?? [];

function playedOn({ replay }: Sheet, from: Position, moves: readonly Move[]): Turn[] {
  const turns: Turn[] = [];
  for (const move of moves) turns.push(playMove(replay.setup, turns.at(-1)?.after ?? from, move));
  return turns;
}

const meetsGoal = ({ chapter, replay }: Sheet, turns: readonly Turn[]): boolean => {
  const goal = goalOf(chapter);
  return goal !== undefined && puzzleVerdict(replay.setup, goal, turns) === 'solved';
};

/** How a task ends with a move that is on no line that it asks for. */
function endingIn(sheet: Sheet, turns: readonly Turn[]): Ending | Miss | undefined {
  const { chapter, pairs } = sheet;
  const { task } = chapter;
  const last = turns.at(-1)!;
  if (task?.kind !== 'build')
    return meetsGoal(sheet, turns) ? 'won' : goalOf(chapter) ? lossOf(pairs, last) : 'wrongMove';
  if ('links' in task.aim) return endingOf({ ...task.aim, pairs }, last);
  const { field } = last.after;
  return !isChoked(field) && isFormBuilt(chapter, field) ? 'won' : lossOf(pairs, last);
}

const verdictOf = (ending: Ending | Miss | undefined): Pick<TaskPlay, 'verdict' | 'miss'> =>
  !ending
    ? { verdict: 'playing' }
    : ending === 'won'
      ? { verdict: 'solved' }
      : { verdict: 'failed', miss: ending };

/** Undefined if no pair could be steered there. An imported answer may hold such a move, which then counts. */
function judgeNext(sheet: Sheet, play: TaskPlay, placement: Placement): TaskPlay | undefined {
  const { chapter, replay, pairs } = sheet;
  const turn = playMove(replay.setup, play.position, pairMove(placement));
  const placements = [...play.placements, placement];
  const turns = [...play.turns, turn];
  const step = stepsFrom(sheet, play.position).find(({ after }) => sameField(after, turn.after.field));
  if (step) {
    const sequel = playedOn(sheet, turn.after, step.sequel.moves);
    const position = (sequel.at(-1) ?? turn).after;
    const pairsLeft = stepsFrom(sheet, position)[0]?.pairs ?? 0;
    const verdict = pairsLeft && !meetsGoal(sheet, turns) ? 'playing' : 'solved';
    return { verdict, placements, turns: [...turns, ...sequel], position, pairsLeft, node: step.sequel.node };
  }
  if (!isLegal(play.position.field, placement)) return undefined;
  return {
    ...verdictOf(endingIn(sheet, turns)),
    placements,
    turns,
    position: turn.after,
    pairsLeft: Math.max(0, pairs - placements.length),
    node: play.node === undefined ? undefined : replay.childLike(chapter.tree, play.node, turn)?.id
  };
}

/** Placements after the verdict, or from an impossible one on, are dropped. */
export function judgeTask(chapter: Chapter, placements: readonly Placement[]): TaskPlay {
  const sheet = sheetOf(chapter);
  const { replay, opening, pairs } = sheet;
  const turns = playedOn(sheet, replay.start, opening.moves);
  const position = turns.at(-1)?.after ?? replay.start;
  const pairsLeft = stepsFrom(sheet, position)[0]?.pairs ?? pairs;
  let play: TaskPlay = { verdict: 'playing', placements: [], turns, position, pairsLeft, node: opening.node };
  for (const placement of placements) {
    const next = play.verdict === 'playing' && judgeNext(sheet, play, placement);
    if (!next) break;
    play = next;
  }
  return play;
}

/** The moves so far, carried on to a win by the rest of one of the author's lines. */
function wayOn(chapter: Chapter, placed: readonly Placement[]): Placement[] | undefined {
  for (const line of answerLines(chapter.tree)) {
    const play = judgeTask(chapter, [...placed, ...placementsOf(line).slice(placed.length)]);
    if (play.verdict === 'solved') return play.placements;
  }
  return undefined;
}

/** The first of the author's lines that solves the task, up to the move that does. */
export const solutionOf = (chapter: Chapter): Placement[] | undefined => wayOn(chapter, []);

/** A next move, if one of the author's lines can still solve the task. */
export const hintOf = (chapter: Chapter, { placements }: TaskPlay): Placement | undefined =>
  wayOn(chapter, placements)?.[placements.length];
