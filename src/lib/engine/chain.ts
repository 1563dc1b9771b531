import { isEmptyField, type Field } from './field.ts';
import { settle, type Fall, type Settled } from './gravity.ts';
import { gridOf, type Grid } from './grid.ts';
import { findGroups, type Group } from './groups.ts';
import { popGroups, type SideEffect } from './pop.ts';
import { rateOf, type Rules } from './rules.ts';
import * as table from './scoring/score.ts';
import { allClearPoints, tablesOf } from './scoring/scoring.ts';
import { linkFrames } from './timing.ts';

export interface Link {
  /** The first link is 1. */
  number: number;
  before: Field;
  after: Field;
  groups: Group[];
  sides: SideEffect[];
  falls: Fall[];
  /** Coloured puyos popped. */
  popped: number;
  colours: number;
  base: number;
  chainBonus: number;
  colourBonus: number;
  linkBonus: number;
  multiplier: number;
  /** base × multiplier. */
  score: number;
  /** All-clear points paid with this link, on top of `score`. */
  allClearBonus: number;
  /** The remainder that came in, and the one that goes on. */
  carried: number;
  remainder: number;
  sunOjama: number;
  /** All that the link sends, the suns' share included. */
  ojama: number;
  /** How long it lasts, at 60 frames a second. */
  frames: number;
}

export interface Chain {
  /** What it was played by. */
  rules: Rules;
  /** The field once floating puyos have fallen, which is not a link. */
  start: Settled;
  links: Link[];
  /** The links' scores and the all-clear bonuses paid with them. */
  score: number;
  ojama: number;
  /** The sum of the links' frames. */
  frames: number;
  rate: number;
  remainder: number;
  allClear: boolean;
  /** An all-clear bonus waits for the next chain. */
  allClearHeld: boolean;
  /** What is left. */
  field: Field;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** What a link does to the field, which no scoring changes. */
type Pop = Pick<Link, 'before' | 'after' | 'groups' | 'sides' | 'falls' | 'frames'>;

function popOf(before: Field, groups: Group[], grid: Grid): Pop {
  const { field: holed, sides } = popGroups(before, groups, grid);
  const { field: after, falls } = settle(holed, grid);
  return { before, after, groups, sides, falls, frames: linkFrames(falls, grid) };
}

function scoreLink(pop: Pop, number: number, carried: number, rules: Rules): Link {
  const { before, after, groups, sides, falls, frames } = pop;
  const popped = sum(groups.map((group) => group.cells.length));
  const colours = new Set(groups.map((group) => group.colour)).size;

  const tables = tablesOf(rules.scoring);
  const base = table.PUYO_POINTS * popped + sum(sides.map((side) => side.points));
  const chainBonus = table.chainBonus(number, tables);
  const colourBonus = table.colourBonus(colours, tables);
  const linkBonus = sum(groups.map((group) => table.groupBonus(group.cells.length, tables, rules.popSize)));
  const multiplier = table.multiplierOf(chainBonus + colourBonus + linkBonus);
  const score = base * multiplier;

  const paysHeld = number === 1 && rules.allClearHeld;
  const paysOwn = rules.allClearPaid === 'atOnce' && isEmptyField(after);
  const allClearBonus = allClearPoints(rules.scoring) * (Number(paysHeld) + Number(paysOwn));
  const points = score + allClearBonus + carried;
  const rate = rateOf(rules);
  const sunOjama = table.sunOjama(number) * sides.filter((side) => side.kind === 'sun').length;

  return {
    number,
    before,
    after,
    groups,
    sides,
    falls,
    popped,
    colours,
    base,
    chainBonus,
    colourBonus,
    linkBonus,
    multiplier,
    score,
    allClearBonus,
    carried,
    sunOjama,
    remainder: points % rate,
    ojama: Math.floor(points / rate) + sunOjama,
    frames
  };
}

/** Plays a field out, link by link. */
export function resolveChain(painted: Field, rules: Rules): Chain {
  const grid = gridOf(rules);
  const start = settle(painted, grid);
  const pops: Pop[] = [];
  let field = start.field;
  for (let groups: Group[]; (groups = findGroups(field, rules.popSize, grid)).length;) {
    const pop = popOf(field, groups, grid);
    pops.push(pop);
    field = pop.after;
  }
  return scoreChain(start, pops, rules);
}

/** Scores links that have been played out already, at the size and the pop size of `rules`. */
export function scoreChain(start: Settled, pops: readonly Pop[], rules: Rules): Chain {
  const links: Link[] = [];
  let remainder = rules.carried;
  for (const pop of pops) {
    const link = scoreLink(pop, links.length + 1, remainder, rules);
    links.push(link);
    ({ remainder } = link);
  }
  const field = pops.at(-1)?.after ?? start.field;
  const allClear = links.length > 0 && isEmptyField(field);
  const held = links.length ? allClear && rules.allClearPaid === 'nextChain' : rules.allClearHeld;
  return {
    rules,
    start,
    links,
    score: sum(links.map(pointsOf)),
    ojama: sum(links.map((link) => link.ojama)),
    frames: sum(links.map((link) => link.frames)),
    rate: rateOf(rules),
    remainder,
    allClear,
    allClearHeld: held && allClearPoints(rules.scoring) > 0,
    field
  };
}

/** The step after the last link, which shows what is left. With no links there is only step 0. */
export const endStep = ({ links }: Chain): number => (links.length ? links.length + 1 : 0);

/** All that a link adds to the player's score. */
export const pointsOf = (link: Link): number => link.score + link.allClearBonus;

export const poppedCells = (link: Link): number[] => link.groups.flatMap((group) => group.cells);

/** The cells that are gone after the pop: the groups, and what they cleared beside them. */
export function clearedCells(link: Link): number[] {
  return [
    ...poppedCells(link),
    ...link.sides.filter((side) => side.kind !== 'cracked').map((side) => side.cell)
  ];
}
