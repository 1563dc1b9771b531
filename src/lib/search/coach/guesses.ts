import { COLOURS, isColour, type Colour, type Field } from '../../engine/field.ts';
import type { Pair } from '../../engine/pair.ts';
import type { Random } from '../../engine/random.ts';

const PUYOS_THAT_SHOW_ALL_COLOURS = 16;

export function coloursInPlay(field: Field, pairs: readonly Pair[]): Colour[] {
  const seen = [...field, ...pairs.join('')].filter(isColour);
  const least = seen.length < PUYOS_THAT_SHOW_ALL_COLOURS ? 4 : 3;
  return [...new Set([...seen, ...COLOURS])].slice(0, Math.max(least, new Set(seen).size)).sort();
}

/**
 * The visible pairs, then a guess. The colours take turns, so that no line counts on a lucky run; in a `wild` guess
 * they do not, so that one may stay away.
 */
export function guessQueue(
  visible: readonly Pair[],
  colours: Colour[],
  length: number,
  random: Random,
  wild: boolean
): Pair[] {
  let letters = visible.join('');
  while (letters.length < 2 * length)
    letters += wild ? random.pick(colours) : random.shuffled(colours).join('');
  return letters.match(/../g)!.slice(0, length) as Pair[];
}
