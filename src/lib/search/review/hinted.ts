import type { Placement } from '../../engine/pair.ts';
import type { Outlook } from '../account/outlook.ts';
import { choicesOf } from '../coach/hint.ts';
import { isSameDrop } from '../coach/placements.ts';
import { distinctStyles } from '../coach/rank.ts';
import type { Strength } from '../coach/strengths.ts';
import type { Style } from '../coach/styles.ts';
import type { SuggestOptions } from '../coach/suggest.ts';

/** A deep search is slow. Unless the player uses it, it is asked only about a move that a normal one ranks this high. */
const WORTH_A_DEEP_LOOK = 8;

/** Whether the hint gives a placement, in any style and at any strength. A game does not record which the player had. */
export async function isHinted(
  outlook: Outlook,
  played: Placement,
  { budget: own, signal }: SuggestOptions
): Promise<boolean> {
  async function rankIn(style: Style, budget: Strength): Promise<number> {
    const choices = await choicesOf(outlook, { budget, style, signal });
    return choices.findIndex(({ placement }) => isSameDrop(outlook.sight.pairs[0], placement, played));
  }
  const doubtful: Style[] = [];
  for (const style of distinctStyles(outlook.sight.field)) {
    const normal = await rankIn(style, 'normal');
    if (normal === 0 || (await rankIn(style, 'quick')) === 0) return true;
    if (own === 'deep' || normal < WORTH_A_DEEP_LOOK) doubtful.push(style);
  }
  for (const style of doubtful) if ((await rankIn(style, 'deep')) === 0) return true;
  return false;
}
