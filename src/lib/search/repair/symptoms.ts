import type { Chain } from '../../engine/chain.ts';
import { COLOURS, type Field } from '../../engine/field.ts';
import { NEIGHBOURS, findGroups, type Group } from '../../engine/groups.ts';
import { edited, type Edit } from './edits.ts';
import { originsOf, tracedGroups } from './followed-chain.ts';

/** Something that keeps a chain short. */
export interface Symptom {
  kind: 'oneShort' | 'together' | 'early' | 'parted';
  /** How many links have popped by then. */
  step: number;
  /** The field at that moment, which the cells belong to. */
  field: Field;
  groups: Group[];
  /** The puyos that an early group waits for, once the chain is mended. */
  first?: Group;
  /** The cell of the puyo that stands between parted groups. */
  between?: number;
}

/** The same chain, made longer by some edits of the field that it was fired on. */
export interface Mending {
  field: Field;
  edits: Edit[];
  chain: Chain;
}

const symptom = (kind: Symptom['kind'], chain: Chain, step: number, groups: Group[]): Symptom => ({
  kind,
  step,
  field: chain.links[step]?.before ?? chain.field,
  groups: groups.map(({ colour, cells }) => ({ colour, cells }))
});

export const namedCells = ({ groups, first, between }: Symptom): number[] =>
  groups.flatMap(({ cells }) => cells).concat(first?.cells ?? [], between ?? []);

/** The groups that are one short at the end. Where the last fall moved any of them, those are the ones that were meant to pop. */
function oneShort(chain: Chain): Symptom[] {
  const fallen = chain.links.at(-1)?.falls.map(({ to }) => to) ?? [];
  const short = findGroups(chain.field, chain.rules.popSize - 1);
  const moved = short.filter(({ cells }) => cells.some((cell) => fallen.includes(cell)));
  return (moved.length ? moved : short).map((group) =>
    symptom('oneShort', chain, chain.links.length, [group])
  );
}

/** Groups of one colour, left at the end, that would pop if the one puyo between them had their colour. */
function parted(chain: Chain): Symptom[] {
  const pieces = findGroups(chain.field, 1);
  return NEIGHBOURS.flatMap((around, between) => {
    if (chain.field[between] === '.') return [];
    const touching = pieces.filter(
      ({ colour, cells }) => colour !== chain.field[between] && cells.some((cell) => around.includes(cell))
    );
    return COLOURS.map((wanted) => touching.filter(({ colour }) => colour === wanted))
      .filter((groups) => groups.flatMap(({ cells }) => cells).length >= chain.rules.popSize - 1)
      .map((groups) => ({ ...symptom('parted', chain, chain.links.length, groups), between }));
  });
}

/** A group is early if, once the chain is mended, it waits for puyos that now pop no sooner than it does. */
function early(chain: Chain, { field, edits, chain: longer }: Mending): Symptom[] {
  const labels = field.map((cell, index) => (cell === '.' ? -1 : index));
  const sources = edited(labels, edits, () => -1);
  const mended = tracedGroups(longer).map((group) => ({
    ...group,
    origins: group.origins.map((at) => sources[at]).filter((at) => field[at] === group.colour)
  }));
  const steps = originsOf(chain);
  for (const group of tracedGroups(chain)) {
    const due = mended.find(({ origins }) => origins.some((at) => group.origins.includes(at)));
    if (!due || due.link <= group.link) continue;
    const first = mended.findLast(
      ({ link, origins }) =>
        link < due.link &&
        origins.length > 1 &&
        origins.every((at) => steps[group.link - 1].includes(at) && !group.origins.includes(at))
    );
    if (!first) continue;
    const cells = first.origins.map((at) => steps[group.link - 1].indexOf(at));
    return [{ ...symptom('early', chain, group.link - 1, [group]), first: { colour: first.colour, cells } }];
  }
  return [];
}

/** What keeps a chain short, the gravest first. No puyo is named twice. */
export function symptomsOf(chain: Chain, mending?: Mending): Symptom[] {
  const together = chain.links
    .filter(({ groups }) => groups.length > 1)
    .map(({ number, groups }) => symptom('together', chain, number - 1, groups));
  const short = oneShort(chain);
  const atEnd = short.length ? short : parted(chain);
  const steps = originsOf(chain);
  const named = new Set<number>();
  return [...(mending ? early(chain, mending) : []), ...together, ...atEnd].filter((one) => {
    const puyos = namedCells(one).map((cell) => steps[one.step][cell]);
    if (puyos.some((puyo) => named.has(puyo))) return false;
    for (const puyo of puyos) named.add(puyo);
    return true;
  });
}
