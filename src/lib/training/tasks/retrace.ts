// One try of a result, move by move, beside the author's answer.
import { differences, sameField, type Field } from '../../engine/field.ts';
import { placementsOf } from '../../engine/move.ts';
import type { Placement } from '../../engine/pair.ts';
import { startPosition, type Turn } from '../../engine/play.ts';
import { matchAt, timelineOf, type Timeline } from '../../match/timeline.ts';
import { answerLines } from '../../study/answer.ts';
import { Replay } from '../../study/replay.ts';
import { endOfTry, guideOf } from '../../study/result.ts';
import { setupOf, type Chapter, type Study } from '../../study/study.ts';
import { ROOT, pathTo, type MoveNode } from '../../study/tree.ts';
import { openingOf, pairsAfter, playOut } from '../scenarios/playing-out.ts';
import { isScenario, untimed, type Scenario } from '../scenarios/scenario.ts';
import { judgeTask, type Miss } from './judge.ts';

/** One pair placed. */
export interface RetracedPair {
  placement: Placement;
  turn: Turn;
  /** Where its halves lie in `turn.landing.field`. */
  cells: number[];
}

export interface Retraced {
  /** The chapter as the reader had it. */
  asked: Chapter;
  /** The field on which the reader took over. */
  start: Field;
  played: (RetracedPair & { node: MoveNode })[];
  /** The answer that the try follows furthest. Empty if the author gave none that works. */
  answer: RetracedPair[];
  /** How many of the first moves leave the same fields in both. */
  shared: number;
  miss?: Miss;
}

type Lines = Omit<Retraced, 'asked' | 'shared'>;

const stepsOf = (before: Field, turn: Turn): RetracedPair[] =>
  turn.move.kind === 'pair'
    ? [
        {
          placement: turn.move.placement,
          turn,
          cells: differences(before, turn.landing.field).map(({ index }) => index)
        }
      ]
    : [];

function sharedBy(played: readonly RetracedPair[], answer: readonly RetracedPair[]): number {
  const parting = played.findIndex(
    ({ turn }, at) => !answer[at] || !sameField(turn.after.field, answer[at].turn.after.field)
  );
  return parting < 0 ? played.length : parting;
}

function retraceSolo(asked: Chapter, { tree }: Chapter, path: MoveNode[]): Lines {
  const setup = setupOf(asked);
  const start = startPosition(setup).field;
  const replay = new Replay(setup);
  const played = path.flatMap((node) =>
    stepsOf(replay.positionAt(tree, node.parent).field, replay.turnAt(tree, node.id)!).map((step) => ({
      ...step,
      node
    }))
  );
  const [answer = []] = answerLines(asked.tree)
    .map(placementsOf)
    .map((placements) => judgeTask(asked, placements))
    .filter(({ verdict }) => verdict === 'solved')
    .map(({ turns }) => turns.flatMap((turn, at) => stepsOf(turns[at - 1]?.after.field ?? start, turn)))
    .sort((a, b) => sharedBy(played, b) - sharedBy(played, a));
  const { miss } = judgeTask(
    asked,
    played.map(({ placement }) => placement)
  );
  return { start, played, answer, miss };
}

function retraceScenario(asked: Scenario, chapter: Chapter, path: MoveNode[]): Lines {
  const { seat, from, solution } = asked.task;
  const ownSteps = (timeline: Timeline): Retraced['played'] =>
    pairsAfter(timeline, seat, from).flatMap(({ before, turn, node }) =>
      stepsOf(before, turn).map((step) => ({ ...step, node }))
    );
  return {
    start: matchAt(openingOf(asked).timeline, from).sides[seat].player.position.field,
    played: ownSteps(timelineOf(chapter, path)),
    answer: ownSteps(playOut(asked, untimed(solution)))
  };
}

/** Try `nth` at the task of chapter `number`. One that was never made has no moves. */
export function retrace(result: Study, number: number, nth: number): Retraced {
  const chapter = result.chapters[number];
  const asked = guideOf({ ...result, chapters: [chapter] }).chapters[0];
  const path = pathTo(chapter.tree, endOfTry(chapter, nth) ?? ROOT);
  const lines = isScenario(asked) ? retraceScenario(asked, chapter, path) : retraceSolo(asked, chapter, path);
  return { ...lines, asked, shared: sharedBy(lines.played, lines.answer) };
}
