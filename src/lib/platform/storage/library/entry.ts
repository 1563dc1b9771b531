import * as v from 'valibot';
import { isEmptyField } from '$lib/engine/field.ts';
import { SIZE_LIMITS } from '$lib/engine/size.ts';
import { conditionOf, isIntact, restoreStudy, storeStudy } from '$lib/formats/own/stored.ts';
import { highlightOf } from '$lib/match/positions.ts';
import { mainChain } from '$lib/reading/main-chain.ts';
import { Replay } from '$lib/study/replay.ts';
import { isGuide, isMatch, setupOf, titleOf, withTitle, type Chapter, type Study } from '$lib/study/study.ts';
import { ROOT, lineThrough } from '$lib/study/tree.ts';
import { newId } from '$lib/platform/chance.ts';
import { START_VIEW, type ViewedStudy } from '$lib/study/view.ts';

export const MAX_TAGS_TEXT = 200;

const cellsAt = (limit: 'least' | 'most'): number =>
  SIZE_LIMITS.columns[limit] * (SIZE_LIMITS.rows[limit] + SIZE_LIMITS.hidden[limit]);
const Cells = v.pipe(v.string(), v.minLength(cellsAt('least')), v.maxLength(cellsAt('most')));
export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

/** Version 1 of a saved study. All from `title` down is a copy from `study`, so that a list needs no replay. */
export const EntrySchema = v.object({
  version: v.literal(1),
  id: v.string(),
  /** Changes with every write, which is how a tab notices another's. */
  revision: v.string(),
  /** The revision that last changed more than the title, tags or view, where that is not `revision` itself. */
  edition: v.optional(v.string()),
  updated: Time,
  tags: v.array(v.string()),
  study: v.string(),
  title: v.string(),
  cells: Cells,
  /** The second field of a match. */
  opponentCells: v.optional(Cells),
  links: v.number(),
  score: v.number(),
  moves: v.number(),
  /** The titles of a guide's chapters. */
  chapters: v.optional(v.array(v.string()))
});

export type Entry = v.InferOutput<typeof EntrySchema>;

export const isEntry = (record: unknown): record is Entry =>
  v.is(EntrySchema, record) && isIntact(record.study);

const NewerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(1)) });

/** Whether a newer Rensa Lab wrote a record of the library, Recent or the bin, or the study inside it. */
export function isNewer(record: unknown): boolean {
  if (v.is(NewerSchema, record)) return true;
  return v.is(v.object({ study: v.string() }), record) && conditionOf(record.study) === 'newer';
}

export type Summary = Pick<
  Entry,
  'title' | 'cells' | 'opponentCells' | 'links' | 'score' | 'moves' | 'chapters'
>;

/** A game is shown by its best chain, or by the chain that its last field is building if it fired none. */
function gameSummary(chapter: Chapter): Omit<Summary, 'title'> {
  const replay = new Replay(setupOf(chapter));
  const turns = lineThrough(chapter.tree, ROOT).map(({ id }) => replay.turnAt(chapter.tree, id)!);
  const best = turns.reduce((most, turn) => (turn.chain.score >= most.chain.score ? turn : most), turns[0]);
  const { field } = best?.landing ?? replay.setup;
  const { links, score } = best?.chain.links.length ? best.chain : mainChain(field, chapter.rules).chain;
  const cells = field.join('');
  return { cells, links: links.length, score, moves: turns.at(-1)?.after.moves ?? 0 };
}

/** The same for a match, whose chain may be either side's, and whose moves are both sides'. */
function matchSummary(chapter: Chapter): Omit<Summary, 'title'> {
  const { fields, chain, pairs } = highlightOf(chapter);
  const [cells, opponentCells] = fields.map((field) => field.join(''));
  const { links, score } =
    chain ??
    fields.map((field) => mainChain(field, chapter.rules).chain).sort((a, b) => b.score - a.score)[0];
  return { cells, opponentCells, links: links.length, score, moves: pairs };
}

/** A guide is shown by its first chapter that has something on its board. */
export const coverOf = ({ chapters }: Study): Chapter =>
  chapters.find(({ sides, tree }) => tree.length || sides.some(({ field }) => !isEmptyField(field))) ??
  chapters[0];

export function summaryOf({ study }: ViewedStudy): Summary {
  const titles = isGuide(study) && { chapters: study.chapters.map(({ title }) => title) };
  const cover = coverOf(study);
  return { title: titleOf(study), ...(isMatch(cover) ? matchSummary : gameSummary)(cover), ...titles };
}

export function makeEntry(study: ViewedStudy, tags: string[], id: string = newId()): Entry {
  return {
    version: 1,
    id,
    revision: newId(),
    updated: Date.now(),
    tags,
    study: storeStudy(study),
    ...summaryOf(study)
  };
}

export const editionOf = (entry: Entry): string => entry.edition ?? entry.revision;

const substanceOf = ({ study }: ViewedStudy): string =>
  storeStudy({ study: withTitle(study, ''), view: START_VIEW });

/** Whether two entries differ at most in their tags and their view. */
export function holdOneStudy(one: Entry, other: Entry): boolean {
  if (one.study === other.study) return true;
  const [a, b] = [restoreStudy(one.study), restoreStudy(other.study)];
  return one.title === other.title && a.ok && b.ok && substanceOf(a.value) === substanceOf(b.value);
}

/** The entry with more tags, or nothing if it has them all. */
export function withTags(entry: Entry, more: readonly string[]): Entry | undefined {
  if (more.every((tag) => entry.tags.includes(tag))) return undefined;
  const tags = [...new Set([...entry.tags, ...more])];
  return { ...entry, tags, revision: newId(), edition: editionOf(entry) };
}

/** The entry that takes `earlier`'s place. */
export function revisedEntry(earlier: Entry, study: ViewedStudy, tags: string[]): Entry {
  const entry = makeEntry(study, tags, earlier.id);
  const before = restoreStudy(earlier.study);
  const unchanged = before.ok && substanceOf(before.value) === substanceOf(study);
  return unchanged ? { ...entry, edition: editionOf(earlier) } : entry;
}

export function parseTags(text: string): string[] {
  const tags = text.normalize('NFKC').split(/[,、;]|(?:^|\s)#/);
  return [...new Set(tags.map((tag) => tag.trim()).filter(Boolean))];
}
