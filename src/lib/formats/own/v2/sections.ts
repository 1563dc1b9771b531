import type { AddedPuyo } from '../../../engine/field.ts';
import { isStandard, type Size } from '../../../engine/size.ts';
import { misfitOf } from '../../../study/misfit.ts';
import { makeChapter, type Chapter, type Side, type Study } from '../../../study/study.ts';
import { ROOT, descendants, type Tree } from '../../../study/tree.ts';
import { flatTask, taskOfFlat, type FlatTask } from '../flat-study.ts';
import { refuse } from '../problems.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { View, ViewedStudy } from '../../../study/view.ts';
import { BitWriter } from './bit-writer.ts';
import { clocksOf, readClocks, setClocks, writeClocks } from './clock.ts';
import {
  COLOURS,
  MAX_ADDED,
  MAX_CHAPTERS,
  MAX_NOTE,
  MAX_TITLE,
  SECTIONS,
  USUAL_RULES,
  entryOf,
  usualRuleSet,
  type Section
} from './codes.ts';
import { readField, writeField } from './field.ts';
import { readFootage, writeFootage } from './footage.ts';
import { readMarks, writeMarks, type MarkedPosition } from './marks.ts';
import { MATCH_READERS, setMatch, writeMatch, type MatchParts } from './match.ts';
import { readResult, readTries, setTries, writeResult, writeTries, type WrittenTry } from './result.ts';
import { readRuleSet, writeRuleSet, type RuleSet } from './rule-set.ts';
import {
  readDeal,
  readGoal,
  readQueue,
  readRules,
  writeDeal,
  writeGoal,
  writeQueue,
  writeRules
} from './setup.ts';
import { USUAL_LAYOUT, layoutOf, readSize, writeSize, type Layout } from './size.ts';
import { readTask, writeTask } from './task.ts';
import { numbersOf, readTree, writeTree } from './tree.ts';

// A study as tagged sections; docs/url-format.md lays them out.

/** The sections of a chapter. Those that speak of the whole study stand among the first chapter's. */
type Parts = Omit<Chapter, 'marks' | 'rules' | 'sides' | 'tries'> &
  Pick<Study, 'result'> &
  FlatTask &
  Pick<Side, 'field' | 'queue' | 'deal'> &
  MatchParts &
  Pick<View, 'tip'> & {
    /** `trigger` is that of a 6 × 12 chapter in view, which earlier releases read too. Any other chapter's is its own. */
    ownTrigger: AddedPuyo;
    view: Pick<View, 'node' | 'step' | 'seconds'>;
    name: string;
    clocks: ReturnType<typeof readClocks>;
    marks: MarkedPosition[];
    shown: number;
    instant: number;
    rules: ReturnType<typeof readRules>;
    ruleSet: RuleSet;
    size: Size;
    tries: WrittenTry[];
  };

/** What a chapter's size section holds, if it needs one. */
const sizeToWrite = ({ rules }: Chapter): Size | undefined => (isStandard(rules) ? undefined : rules.size);

function readPuyo(input: BitReader, { columns, bits }: Layout): AddedPuyo {
  const column = input.bits(bits.column) + 1;
  return column > columns ? refuse('newerVersion') : { column, colour: entryOf(COLOURS, input.bits(3)) };
}

function writePuyo(out: BitWriter, { column, colour }: AddedPuyo, { columns, bits }: Layout): void {
  if (column > columns) out.invalid();
  out.bits(column - 1, bits.column);
  out.oneOf(COLOURS, colour, 3);
}

const READERS: { [Name in Exclude<Section, 'chapter'>]: (input: BitReader, layout: Layout) => Parts[Name] } =
  {
    size: readSize,
    field: readField,
    rules: readRules,
    ruleSet: readRuleSet,
    view: (input) => ({ node: input.count(), step: input.count(), seconds: input.count() }),
    queue: readQueue,
    deal: readDeal,
    goal: readGoal,
    tree: readTree,
    title: (input) => input.text(MAX_TITLE),
    note: (input) => input.text(MAX_NOTE),
    trigger: (input) => readPuyo(input, USUAL_LAYOUT),
    marks: readMarks,
    question: () => true,
    letters: () => true,
    name: (input) => input.text(MAX_TITLE),
    shown: (input) => input.count(),
    clocks: readClocks,
    tip: (input) => input.count(),
    ownTrigger: readPuyo,
    intended: (input, layout) => ({
      node: input.count(),
      added: Array.from({ length: input.count(MAX_ADDED) }, () => readPuyo(input, layout))
    }),
    ...MATCH_READERS,
    instant: (input) => input.count(),
    task: readTask,
    tries: readTries,
    result: readResult,
    footage: readFootage
  };
const OF_THE_WHOLE: Section[] = ['view', 'trigger', 'name', 'shown', 'tip', 'instant', 'result'];

function begin(out: BitWriter, name: Section): BitWriter {
  out.part = name;
  out.count(SECTIONS.indexOf(name));
  return out;
}

function writeView(out: BitWriter, view: View, tree: Tree): void {
  const numbers = numbersOf(tree);
  const place = [numbers.get(view.node) ?? 0, view.step, view.seconds];
  if (view.tip && numbers.has(view.tip)) begin(out, 'tip').count(numbers.get(view.tip)!);
  if (view.frame) begin(out, 'instant').count(view.frame);
  if (place.every((number) => number === 0)) return;
  begin(out, 'view');
  for (const number of place) out.count(number);
}

function writeSetup(out: BitWriter, chapter: Chapter): void {
  const { sides, rules } = chapter;
  const size = sizeToWrite(chapter);
  if (size) writeSize(begin(out, 'size'), size);
  const misfit = misfitOf(chapter);
  if (misfit) refuse('invalidStudy', { part: misfit });
  const ruleNames = Object.keys(USUAL_RULES) as (keyof typeof USUAL_RULES)[];
  writeField(begin(out, 'field'), sides[0].field, layoutOf(size));
  if (ruleNames.some((name) => rules[name] !== USUAL_RULES[name])) writeRules(begin(out, 'rules'), rules);
  // A program written before rule sets passes rules without them.
  const { popSize, scoring } = { ...usualRuleSet(), ...rules };
  if (popSize !== 4 || scoring.game !== 'tsu') writeRuleSet(begin(out, 'ruleSet'), { popSize, scoring });
}

function writePlay(out: BitWriter, chapter: Chapter): void {
  const { sides, tree, title, note } = chapter;
  const { goal, question, task } = flatTask(chapter.task);
  const [{ queue, deal }] = sides;
  if (queue.length) writeQueue(begin(out, 'queue'), queue);
  if (deal) writeDeal(begin(out, 'deal'), deal);
  if (goal) writeGoal(begin(out, 'goal'), goal);
  if (tree.length) writeTree(begin(out, 'tree'), tree);
  const clocks = clocksOf(tree);
  if (clocks.some((seconds) => seconds !== undefined)) writeClocks(begin(out, 'clocks'), clocks);
  if (title) begin(out, 'title').text(title, MAX_TITLE);
  if (note) begin(out, 'note').text(note, MAX_NOTE);
  const marked = [chapter, ...descendants(tree)].flatMap(({ marks }, number): MarkedPosition[] =>
    marks?.length ? [[number, marks]] : []
  );
  if (marked.length) writeMarks(begin(out, 'marks'), marked, layoutOf(sizeToWrite(chapter)));
  if (question) begin(out, 'question');
  if (chapter.letters) begin(out, 'letters');
  if (chapter.footage) writeFootage(begin(out, 'footage'), chapter.footage);
  if (task) writeTask(begin(out, 'task'), task);
  if (chapter.tries?.length) writeTries(begin(out, 'tries'), chapter);
  writeMatch(
    (name) => begin(out, name),
    chapter,
    marked.flatMap(([, marks]) => marks)
  );
}

function writePicks(out: BitWriter, chapter: Chapter, isShown: boolean): void {
  const { trigger, intended, tree } = chapter;
  const size = sizeToWrite(chapter);
  if (trigger && (size || !isShown)) writePuyo(begin(out, 'ownTrigger'), trigger, layoutOf(size));
  if (!intended) return;
  const number = intended.node === ROOT ? 0 : numbersOf(tree).get(intended.node);
  // A program that takes a move away need not know what was shown at it.
  if (number === undefined) return;
  begin(out, 'intended').count(number);
  out.count(intended.added.length, MAX_ADDED);
  for (const puyo of intended.added) writePuyo(out, puyo, layoutOf(size));
}

/** Leaves out every section but the field that would only say what its absence does. */
export function packV2({ study, view }: ViewedStudy): string {
  const [first, ...later] = study.chapters;
  const out = new BitWriter();
  const shown = study.chapters[view.chapter];
  if (!shown || later.length >= MAX_CHAPTERS) begin(out, 'chapter').invalid();

  writeSetup(out, first);
  writeView(out, view, shown.tree);
  writePlay(out, first);
  writePicks(out, first, !view.chapter);
  if (shown.trigger && !sizeToWrite(shown)) writePuyo(begin(out, 'trigger'), shown.trigger, USUAL_LAYOUT);
  if (study.title) begin(out, 'name').text(study.title, MAX_TITLE);
  if (study.result) writeResult(begin(out, 'result'), study.result);
  if (view.chapter) begin(out, 'shown').count(view.chapter);
  for (const [before, chapter] of later.entries()) {
    writeSetup(begin(out, 'chapter'), chapter);
    writePlay(out, chapter);
    writePicks(out, chapter, view.chapter === before + 1);
  }
  return out.finish();
}

function readSections(input: BitReader): Partial<Parts>[] {
  const chapters: Partial<Parts>[] = [{}];
  do {
    const name = entryOf(SECTIONS, input.count());
    const found = chapters.at(-1)!;
    if (name in found || (chapters.length > 1 && OF_THE_WHOLE.includes(name))) input.damaged();
    // The size decides how the other sections are laid out, so it stands before them.
    if (name === 'size' && Object.keys(found).length) input.damaged();
    if (name !== 'chapter') Object.assign(found, { [name]: READERS[name](input, layoutOf(found.size)) });
    else if (chapters.push({}) > MAX_CHAPTERS) input.damaged();
  } while (!input.atEnd());
  return chapters;
}

function chapterOf(input: BitReader, found: Partial<Parts>): Chapter {
  const { opponent, standings, seats, markSeats, frames, ownTrigger, question, tries, ...own } = found;
  const { marks = [], clocks = [], rules = USUAL_RULES, ruleSet = usualRuleSet(), size, ...parts } = own;
  if (size && isStandard({ size })) input.damaged();
  const chapter = makeChapter({
    ...parts,
    task: taskOfFlat({ ...parts, question }),
    rules: { ...ruleSet, ...rules, ...(size && { size }) }
  });
  const drawn = marks.flatMap(([, ofPosition]) => ofPosition);
  setMatch(input, chapter, drawn, { opponent, standings, seats, markSeats, frames });
  if (ownTrigger) chapter.trigger = ownTrigger;
  if (chapter.intended && chapter.intended.node > chapter.tree.length) input.damaged();
  if (tries) setTries(input, chapter, tries);
  setClocks(input, chapter.tree, clocks);
  const positions = [chapter, ...chapter.tree];
  for (const [number, ofPosition] of marks) (positions[number] ?? input.damaged()).marks = ofPosition;
  return chapter;
}

export function unpackV2(input: BitReader): ViewedStudy {
  const [{ view: place, trigger, tip, instant, result, name = '', shown = 0, ...first }, ...others] =
    readSections(input);
  const chapters = [first, ...others].map((parts) => chapterOf(input, parts));
  const view: View = { chapter: shown, node: 0, step: 0, seconds: 0, ...place };
  if (tip) view.tip = tip;
  if (instant) view.frame = instant;
  if (Math.max(view.node, tip ?? 0) > (chapters[shown] ?? input.damaged()).tree.length) input.damaged();
  if (trigger) chapters[shown].trigger = trigger;
  // A later release may play pairs on a field of another size.
  if (chapters.some((chapter) => misfitOf(chapter))) refuse('newerVersion');
  return { study: { title: name, chapters, ...(result && { result }) }, view };
}
