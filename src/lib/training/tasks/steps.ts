// The author's answer, as the steps that a reader is asked for.
import type { Field } from '../../engine/field.ts';
import type { Move } from '../../engine/move.ts';
import { answerLines } from '../../study/answer.ts';
import type { Replay } from '../../study/replay.ts';
import { ROOT, type MoveNode, type Tree } from '../../study/tree.ts';

/** The ojama and edits that follow a pair, or open a line. They are played for the reader. */
export interface Sequel {
  moves: Move[];
  /** The node at which they end. */
  node: number;
}

/** One pair of an answer line. */
export interface AnswerStep {
  before: Field;
  after: Field;
  sequel: Sequel;
  /** How many pairs the line has from here on, this one included. */
  pairs: number;
}

export interface AuthorsAnswer {
  opening: Sequel;
  /** For the first pair, the second and so on: the step of each line that is so long, the main line's first. */
  steps: AnswerStep[][];
}

function stepsOf(
  replay: Replay,
  tree: Tree,
  line: readonly MoveNode[]
): { opening: Sequel; steps: AnswerStep[] } {
  const pairs = line.filter(({ id }) => replay.turnAt(tree, id)!.pair).length;
  const opening: Sequel = { moves: [], node: ROOT };
  const steps: AnswerStep[] = [];
  for (const { id, parent, move } of line) {
    if (move.kind === 'pair') {
      if (steps.length === pairs) break;
      const { field: before } = replay.positionAt(tree, parent);
      const sequel = { moves: [], node: id };
      steps.push({ before, after: replay.positionAt(tree, id).field, sequel, pairs: pairs - steps.length });
    } else {
      const sequel = steps.at(-1)?.sequel ?? opening;
      sequel.moves.push(move);
      sequel.node = id;
    }
  }
  return { opening, steps };
}

export function answerOf(replay: Replay, tree: Tree): AuthorsAnswer {
  const lines = answerLines(tree).map((line) => stepsOf(replay, tree, line));
  const steps: AnswerStep[][] = [];
  for (const line of lines) for (const [nth, step] of line.steps.entries()) (steps[nth] ??= []).push(step);
  return { opening: lines[0].opening, steps };
}
