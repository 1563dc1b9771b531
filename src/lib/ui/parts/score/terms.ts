import { poppedCells, type Chain, type Link } from '$lib/engine/chain.ts';
import { PUYO_POINTS } from '$lib/engine/scoring/score.ts';
import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import { figure } from '$lib/platform/language/i18n.ts';
import { linkText } from './link-text.ts';

/** One number of a link's formula, where it comes from, and the puyos behind it. */
export interface Term {
  value: string;
  source: string;
  cells: number[];
}

export function baseTerms(link: Link): Term[] {
  const extras = (['point', 'cracked', 'shattered'] as const).flatMap((kind) => {
    const sides = link.sides.filter((side) => side.kind === kind);
    if (!sides.length) return [];
    const value = figure(sides.length * sides[0].points);
    return { value, source: linkText.sides[kind](sides.length), cells: sides.map((side) => side.cell) };
  });
  return [
    {
      value: `${link.popped} × ${PUYO_POINTS}`,
      source: linkText.puyos(link.popped),
      cells: poppedCells(link)
    },
    ...extras
  ];
}

/** The chain, colour and link bonus, in that order. The last names only the groups over `plainSize`, if there are any. */
export function bonusTerms(link: Link, plainSize: number = Infinity): Term[] {
  const cells = poppedCells(link);
  const large = link.groups.filter((group) => group.cells.length > plainSize);
  const counted = large.length ? large : link.groups;
  return [
    { value: figure(link.chainBonus), source: linkText.nthLink(link.number), cells },
    { value: figure(link.colourBonus), source: linkText.colours(link.colours), cells },
    {
      value: figure(link.linkBonus),
      source: linkText.groups(counted.map((group) => group.cells.length)),
      cells: counted.flatMap((group) => group.cells)
    }
  ];
}

export const bonusSum = (link: Link): number => link.chainBonus + link.colourBonus + link.linkBonus;

/** A time as it is shown, to a tenth of a second. A difference of two times is taken between these, so that it adds up. */
export const roundedFrames = (frames: number): number =>
  (Math.round((10 * frames) / FRAMES_PER_SECOND) * FRAMES_PER_SECOND) / 10;

/** Such as `6.3 s`. */
export const secondsText = (frames: number): string =>
  linkText.seconds((roundedFrames(frames) / FRAMES_PER_SECOND).toFixed(1));

/** A chain's time, and the ojama that it sends in a second. */
export const paceText = ({ frames, ojama }: Chain): string =>
  linkText.pace(secondsText(frames), ((ojama * FRAMES_PER_SECOND) / frames).toFixed(1));

/** With each bracket worked out, such as `140 × 13 = 1,820`. */
export const shortFormulaText = (link: Link): string =>
  `${link.base} × ${link.multiplier} = ${figure(link.score)}`;

/** The formula on one line, such as `(9 × 10 + 50) × (8 + 3 + 2) = 1,820`. */
export function formulaText(link: Link): string {
  const added = (terms: Term[]): string => terms.map((term) => term.value).join(' + ');
  const limited = bonusSum(link) === link.multiplier ? '' : ` → ${link.multiplier}`;
  return `(${added(baseTerms(link))}) × (${added(bonusTerms(link))}${limited}) = ${figure(link.score)}`;
}
