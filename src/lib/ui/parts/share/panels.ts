import { isTsu } from '$lib/engine/rules.ts';
import type { Panel } from '$lib/board/pictures/layout.ts';
import { clearedCells, endStep, pointsOf, type Chain, type Link } from '$lib/engine/chain.ts';
import type { Drawing } from '$lib/engine/mark.ts';
import { figure } from '$lib/platform/language/i18n.ts';
import type { ShownChain } from '$lib/state/play/chain-in-view.svelte.ts';
import { marksAt } from '$lib/study/marks.ts';
import type { Chapter } from '$lib/study/study.ts';
import type { Cursor } from '$lib/study/view.ts';
import { words } from '$lib/ui/app/text.ts';
import { ruleSetName } from '../rules/name-text.ts';
import { formulaText } from '../score/terms.ts';
import { linkText } from '../score/link-text.ts';

/** What a page has in view. */
export interface Subject extends ShownChain {
  chapter: Chapter;
  cursor: Cursor;
}

export interface TimedPanel extends Panel {
  milliseconds: number;
}

const totals = (score: number, ojama: number): string =>
  `${words.points(score)} · ${words.ojama} ${figure(ojama)}`;

/** A picture's figures mean little without their rule set, unless it is Tsu. */
export const ruleSetLines = ({ rules }: Pick<Chain, 'rules'>): string[] =>
  isTsu(rules) ? [] : [ruleSetName(rules)];

export const summaryLines = (chain: Chain): string[] =>
  [words.links(chain.links.length), totals(chain.score, chain.ojama)].concat(ruleSetLines(chain));

/** The result has a line to itself, as most formulas are wider than a field. */
export const formulaLines = (link: Link): string[] => formulaText(link).split(/ (?==)/);

const drawingsAt = ({ chapter, cursor }: Subject, step: number): Drawing[] =>
  marksAt(chapter, cursor.node, step);

function startPanel(subject: Subject): Panel {
  const { beneath: field, ghosts } = subject;
  const trigger = ghosts.map((ghost): Drawing => ({ ...ghost, kind: 'ghost' }));
  return { field, drawings: [...trigger, ...drawingsAt(subject, 0)], caption: [subject.chapter.title] };
}

const linkPanel = (subject: Subject, link: Link): Panel => ({
  field: link.before,
  lit: clearedCells(link),
  drawings: drawingsAt(subject, link.number),
  heading: linkText.nthLink(link.number),
  caption: formulaLines(link)
});

export const linkPanels = (subject: Subject): Panel[] =>
  subject.chain.links.map((link) => linkPanel(subject, link));

export function panelInView(subject: Subject): Panel {
  const { chain, chapter, cursor } = subject;
  const step = Math.min(cursor.step, endStep(chain));
  if (!step) return startPanel(subject);
  const link = chain.links[step - 1];
  if (link)
    return {
      ...linkPanel(subject, link),
      caption: [...formulaLines(link), ...ruleSetLines(chain), chapter.title]
    };
  const field = subject.end ?? chain.field;
  return { field, drawings: drawingsAt(subject, step), caption: [chapter.title] };
}

/** The field, then three frames a link: lit, popped and fallen. */
export function animationPanels(subject: Subject): TimedPanel[] {
  const { chain, chapter } = subject;
  const caption = [chapter.title, ...summaryLines(chain)];
  const frames: TimedPanel[] = [{ ...startPanel(subject), caption, milliseconds: 1200 }];
  let [score, ojama] = [0, 0];
  for (const link of chain.links) {
    score += pointsOf(link);
    ojama += link.ojama;
    const lit = linkPanel(subject, link);
    const text = { heading: lit.heading, caption: [...lit.caption, totals(score, ojama)] };
    const popped = link.before.map((cell, index) => (lit.lit!.includes(index) ? '.' : cell));
    const ending = link === chain.links.at(-1) && {
      drawings: drawingsAt(subject, endStep(chain)),
      milliseconds: 2000
    };
    frames.push(
      { ...lit, ...text, milliseconds: lit.drawings?.length ? 1400 : 700 },
      { field: popped, ...text, milliseconds: 200 },
      { field: link.after, ...text, milliseconds: 400, ...ending }
    );
  }
  return frames;
}
