import type { Size } from '$lib/engine/size.ts';
import { sizeThatReads } from '$lib/formats/read-study.ts';
import type { Problem } from '$lib/formats/result.ts';
import { problemText } from '$lib/ui/app/problem-text.ts';
import { sizeName } from '../../rules/name-text.ts';
import { t } from './text.ts';

interface Refusal {
  said: string;
  offer?: { size: Size; label: string };
}

/** Why a text was not read at one size, and the size at which it can be opened, if there is one. */
export function refusalOf(problem: Problem, text: string, tried: Size): Refusal {
  const size = sizeThatReads(text);
  if (!size) return { said: problemText(problem) };
  return {
    said: size.columns === tried.columns ? problemText(problem) : t.otherWidth(size.columns, tried.columns),
    offer: { size, label: t.openAs(sizeName(size)) }
  };
}
