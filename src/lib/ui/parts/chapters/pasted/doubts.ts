import type { StudyRead } from '$lib/formats/read-study.ts';
import { sentences } from '$lib/platform/language/i18n.ts';
import { t } from './text.ts';

const MOST_QUOTED = 2;

/** What stayed doubtful in a text that was read, or '' if nothing did. */
export function doubtText({ doubts = [] }: StudyRead): string {
  const said = doubts.slice(0, MOST_QUOTED).map(({ kind, text }) => t[kind](text));
  return sentences(...said, doubts.length > MOST_QUOTED && t.moreDoubts(doubts.length - MOST_QUOTED));
}
