// What an objective reads in a field.
import { COLUMNS, columnOf, type Field } from '../../engine/field.ts';
import { landOjama } from '../../engine/landing.ts';
import { isChoked } from '../../engine/movement.ts';
import { mainChain, reachableChains } from '../../reading/main-chain.ts';
import { readField } from '../../reading/read-field.ts';
import { everyDrop } from '../../search/race/drops.ts';
import { TRAINING_RULES } from '../rules.ts';

export const mainLinks = (field: Field): number => mainChain(field, TRAINING_RULES).chain.links.length;

/** The main chain that is left once some ojama has fallen in the worst way. A choked field has none. */
export const linksUnder = (field: Field, ojama: number): number =>
  Math.min(
    ...everyDrop(ojama)
      .map((drop) => landOjama(field, drop).field)
      .map((landed) => (isChoked(landed) ? 0 : mainLinks(landed)))
  );

/** At how many of the two walls the main chain turns. */
export function turnsOf(field: Field): number {
  const roles = [...readField(field, mainChain(field, TRAINING_RULES), TRAINING_RULES).roles];
  const turnsAt = (wall: number): boolean =>
    roles.some(([cell, role]) => role === 'turn' && columnOf(cell) === wall);
  return [1, COLUMNS].filter(turnsAt).length;
}

/** The links of the main chain that the least harmful 2-double leaves, if the field holds one. */
export function doubleOf(field: Field): number | undefined {
  const kept = reachableChains(field, TRAINING_RULES)
    .filter(({ chain: { links } }) => links.length === 2 && links[1].groups.length > 1)
    .map(({ chain }) => mainLinks(chain.field));
  return kept.length ? Math.max(...kept) : undefined;
}
