import { resolveChain, type Chain } from '../../engine/chain.ts';
import {
  COLOURS,
  COLUMN_NUMBERS,
  VISIBLE_ROWS,
  differences,
  heightOf,
  heightsOf,
  indexAt,
  type Cell,
  type Colour,
  type Field,
  type PlacedCell
} from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { NEIGHBOURS, findGroups } from '../../engine/groups.ts';
import { reachableChains, withTrigger, type MainChain, type Trigger } from '../../reading/main-chain.ts';
import { followedChain, tracedGroups, type ChainQuestion } from './followed-chain.ts';
import { PROP, frontPatterns, tailPatterns, type LinkPattern } from './link-patterns.ts';

const MOST_ADDED = 6;
const OFFERS_AN_END = 3;
/** Bounds the time: how many shapes are played out at each end. */
const MOST_TRIED = 250;

export interface NewLink {
  end: 'front' | 'tail';
  added: PlacedCell[];
  /** The settled field with the added puyos, and without the trigger. */
  field: Field;
  trigger?: Trigger;
  links: number;
  score: number;
}

/** Nothing if a puyo would lie above the visible rows. */
function dropped(field: Field, { drops }: LinkPattern, prop: Cell = PROP): Field | undefined {
  const cells = [...field];
  for (const { column, cell } of drops) {
    const row = heightOf(cells, column) + 1;
    if (row > VISIBLE_ROWS) return;
    cells[indexAt(column, row)] = cell === PROP ? prop : cell;
  }
  return cells;
}

/** Tells whether drops complete a group of a colour, without copying the field: this runs for thousands of shapes. */
function groupTester(field: Field, popSize: number): (shape: LinkPattern) => boolean {
  const cells = [...field];
  const heights = heightsOf(field);
  function completes(start: number, colour: Cell): boolean {
    const group = cells[start] === colour ? [start] : [];
    for (const member of group)
      for (const other of NEIGHBOURS[member])
        if (cells[other] === colour && !group.includes(other)) group.push(other);
    return group.length >= popSize;
  }
  return ({ colour, drops }) => {
    const tops = [...heights];
    const places = drops.map(({ column }) => indexAt(column, ++tops[column - 1]));
    if (places.some((index) => index >= NEIGHBOURS.length)) return false;
    places.forEach((index, nth) => (cells[index] = drops[nth].cell));
    const found = places.some((index) => completes(index, colour));
    for (const index of places) cells[index] = '.';
    return found;
  };
}

/** The best ways to make the main chain one link longer: those at the front, then those at the tail. */
export function addLink(question: ChainQuestion & { colours?: readonly Colour[] }): NewLink[] {
  const { rules, picked, colours = COLOURS } = question;
  const { popSize } = rules;
  const pops = (built: Field): boolean => findGroups(built, popSize).length > 0;
  const { field } = settle(question.field);
  const { chain, trigger } = followedChain({ ...question, field });
  const links = chain.links.length + 1;
  if (links === 1) return [];

  const oldPuyos = tracedGroups(chain).flatMap(({ link, origins }) =>
    origins.filter((index) => field[index] !== '.').map((index) => ({ index, link }))
  );
  /** Every puyo of the old chain pops in its own link, `delay` links later. */
  function keepsOrder(longer: Chain, delay: number): boolean {
    const linkAt = new Map(
      tracedGroups(longer).flatMap(({ link, origins }) => origins.map((at) => [at, link]))
    );
    return oldPuyos.every(({ index, link }) => linkAt.get(index) === link + delay);
  }
  const reachable = reachableChains(field, rules);
  const starters = reachable.filter((other) => keepsOrder(other.chain, 0)).map((other) => other.trigger);
  const [popsAtOnce, popsAtTail] = [field, chain.field].map((one) => groupTester(one, popSize));
  const propColours = [...colours].sort((a, b) => Number(field.includes(b)) - Number(field.includes(a)));

  function chainsOf(built: Field): MainChain[] {
    return picked && trigger ? reachableChains(built, rules) : [followedChain({ field: built, rules })];
  }

  function offerOf(end: NewLink['end'], shape: LinkPattern): NewLink | undefined {
    const hasProps = shape.drops.some(({ cell }) => cell === PROP);
    for (const prop of hasProps ? propColours.filter((colour) => colour !== shape.colour) : [undefined]) {
      const built = dropped(field, shape, prop);
      if (!built || (trigger && pops(built))) continue;
      const longer = chainsOf(built).find(
        (main) => main.chain.links.length === links && keepsOrder(main.chain, Number(end === 'front'))
      );
      if (longer)
        return {
          end,
          added: differences(field, built),
          field: built,
          trigger: longer.trigger,
          links,
          score: longer.chain.score
        };
    }
  }

  /** A quick look, with props that never pop, before every trigger is tried. */
  function lengthens(end: NewLink['end'], { colour, drops }: LinkPattern, built: Field): boolean {
    const reaches = (armed: Field): boolean => resolveChain(armed, rules).links.length === links;
    if (!trigger) return reaches(built);
    const { column } = drops[0];
    const popsOnTop = groupTester(built, popSize);
    const triggerIn = (other: number): Trigger[] =>
      [1, 2, 3]
        .filter((count) => popsOnTop({ colour, drops: Array(count).fill({ column: other, cell: colour }) }))
        .slice(0, 1)
        .map((count) => ({ column: other, colour, count }));
    const tried =
      end === 'tail'
        ? starters
        : COLUMN_NUMBERS.filter((other) => Math.abs(other - column) <= 2).flatMap(triggerIn);
    return tried.some(
      (one) =>
        heightOf(built, one.column) + one.count <= VISIBLE_ROWS && reaches(withTrigger(built, one).field)
    );
  }

  function offersAt(end: NewLink['end'], shapesOf: (size: number) => Iterable<LinkPattern>): NewLink[] {
    const offers = new Map<string, NewLink>();
    let tried = 0;
    for (let size = 1; size <= MOST_ADDED && offers.size < OFFERS_AN_END; size++)
      for (const shape of shapesOf(size)) {
        // One offer for each colour keeps out the rearrangements of one idea.
        if (offers.has(shape.colour) || !colours.includes(shape.colour)) continue;
        if (end === 'tail' && !popsAtTail(shape)) continue;
        if (trigger && popsAtOnce(shape)) continue;
        const built = dropped(field, shape);
        if (!built || (trigger && pops(built))) continue;
        if (++tried > MOST_TRIED) return [...offers.values()];
        const offer = lengthens(end, shape, built) && offerOf(end, shape);
        if (offer) offers.set(shape.colour, offer);
      }
    return [...offers.values()];
  }

  const newColours = ({ added }: NewLink): number => Number(added.some(({ cell }) => !field.includes(cell)));
  const best = (offers: NewLink[]): NewLink[] =>
    offers
      .sort(
        (a, b) =>
          a.added.length - b.added.length ||
          (a.trigger?.count ?? 0) - (b.trigger?.count ?? 0) ||
          newColours(a) - newColours(b) ||
          b.score - a.score
      )
      .slice(0, OFFERS_AN_END);
  return [
    ...best(offersAt('front', (size) => starters.flatMap((old) => [...frontPatterns(size, old, popSize)]))),
    ...best(offersAt('tail', (size) => tailPatterns(size, popSize)))
  ];
}
