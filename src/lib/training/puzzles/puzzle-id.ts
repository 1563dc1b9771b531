import { fieldFromSlashes, rowsOfField } from '../../engine/field.ts';
import { GOAL_COLOURS, GOAL_KINDS, makeGoal, type Goal } from '../../engine/puzzle/goal.ts';
import { isPair, type Pair, type QueueItem } from '../../engine/pair.ts';
import { TSU_RULES, isTsu } from '../../engine/rules.ts';
import { makeChapter, type Chapter } from '../../study/study.ts';
import { goalOf } from '../../study/task.ts';
import { ruleSetWords, rulesOfWords } from './rule-set-words.ts';

const ITEM = '(?:[RGBYP]{2}|\\d+(?:,\\d+){5})';
const ROW = '[.RGBYPONHSIW]{6}';
const ID = new RegExp(
  `^(${ROW}(?:/${ROW}){0,12})?\\|(${ITEM}(?: ${ITEM})*)\\|(\\w+)(?: (\\d+) (exactly|atLeast))?(?: (\\w+))?(?:\\|(.+))?$`
);

function goalWords(goal: Goal): string {
  const { kind, n, compare, colour } = makeGoal(goal);
  return [kind, n, compare, colour].filter((word) => word !== undefined).join(' ');
}

/**
 * Progress knows a puzzle or a saved position by its content, so that it can be replayed wherever it came from:
 * `....BR/...BBR|RY 0,1,0,0,0,1 GG|chain 2 atLeast`. A rule set other than Tsu is a fourth part.
 * Stored progress holds this text, so it never changes.
 */
export function puzzleId({ sides: [{ field, queue }], task, rules }: Chapter): string {
  const goal = goalOf({ task });
  const items = queue.map((item) => (isPair(item) ? item : item.ojama.join(',')));
  const parts = [rowsOfField(field).join('/'), items.join(' '), goal ? goalWords(goal) : ''];
  if (!isTsu(rules)) parts.push(ruleSetWords(rules));
  return parts.join('|');
}

const itemOf = (word: string): QueueItem =>
  word.includes(',') ? { ojama: word.split(',').map(Number) } : (word as Pair);

/** The puzzle that an id spells out, if it is one that this release can set. */
export function puzzleOfId(id: string): Chapter | undefined {
  const [, rows = '', items, kindWord, n, compare, colourWord = 'all', ruleSet] = ID.exec(id) ?? [];
  const kind = GOAL_KINDS.find((known) => known === kindWord);
  const colour = GOAL_COLOURS.find((known) => known === colourWord);
  const rules = ruleSet ? rulesOfWords(ruleSet) : TSU_RULES;
  if (!kind || !colour || !rules) return undefined;
  const goal = makeGoal({ kind, n: Number(n ?? 1), compare: compare as Goal['compare'], colour });
  const puzzle = makeChapter({
    field: fieldFromSlashes(rows),
    queue: items.split(' ').map(itemOf),
    goal,
    rules
  });
  return puzzleId(puzzle) === id ? puzzle : undefined;
}
