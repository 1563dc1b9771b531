// The objectives that a moment could set for a skill, each with a line that seems to meet it.
import type { Placement } from '../../../engine/pair.ts';
import { distinctPlacements } from '../../../search/coach/placements.ts';
import { attackBy, candidatesOf, type Candidate } from '../../../search/race/attacks.ts';
import type { Objective, Skill } from '../../../study/task.ts';
import { groupBy } from '../../progress/group-by.ts';
import { spread } from '../solve.ts';
import type { GameMoment } from './moments.ts';
import { RECIPES } from './recipes.ts';

export interface Proposal {
  skill: Skill;
  objective: Objective;
  solution: Placement[];
}

/** Many lines fire one chain with the spare puyos elsewhere. */
const TRIES_OF_A_KIND = 6;
const DIGS_TRIED = 150;

export function proposalBy(moment: GameMoment, skill: Skill, solution: Placement[]): Proposal | undefined {
  const recipe = RECIPES[skill];
  const firing = (): Objective | undefined => {
    const shot = attackBy(moment.situation, solution);
    return shot && 'fired' in recipe && recipe.fits(moment, shot.links, shot.ojama)
      ? recipe.fired(moment, shot)
      : undefined;
  };
  const objective = 'built' in recipe ? recipe.built(moment, solution) : firing();
  return objective && { skill, objective, solution };
}

/** The rival's own line, and then those that put its last two pairs anywhere else. */
function buildingLines({ situation: { own }, played }: GameMoment, pairs: number): Placement[][] {
  if (played.length < pairs) return [];
  const kept = Math.max(0, pairs - 2);
  const others = own.pairs
    .slice(kept, pairs)
    .reduce(
      (lines, pair) =>
        distinctPlacements(own.field, pair).flatMap((next) => lines.map((line) => [...line, next])),
      [played.slice(0, kept)]
    );
  return [played.slice(0, pairs), ...others];
}

export const ojamaOf = ({ situation }: GameMoment, points: number): number =>
  Math.floor(points / situation.rate);

export const shotsWithin = ({ kernel, situation }: GameMoment, pairs: number): Candidate[] =>
  candidatesOf(kernel, {
    ...situation,
    own: { ...situation.own, pairs: situation.own.pairs.slice(0, pairs) }
  });

/** The longest chain first where length is the aim, and otherwise the shortest. */
function firingLines(moment: GameMoment, skill: Skill, pairs: number): Placement[][] {
  const recipe = RECIPES[skill];
  const fits = ({ placements, links, points }: Candidate): boolean =>
    placements.length === pairs && 'fits' in recipe && recipe.fits(moment, links, ojamaOf(moment, points));
  const order = isRace(skill) ? -1 : 1;
  const kinds = groupBy(
    shotsWithin(moment, pairs)
      .filter(fits)
      .sort((a, b) => order * (a.links - b.links) || b.points - a.points),
    ({ links, points }) => `${links} ${points}`
  );
  return [...kinds.values()].flatMap((kind) =>
    spread(kind, TRIES_OF_A_KIND).map(({ placements }) => placements)
  );
}

/** In these, the player builds as much as there is time for, and then fires it. */
export const isRace = (skill: Skill): boolean => skill === 'extend' || skill === 'second-chain';

function linesFor(moment: GameMoment, skill: Skill, pairs: number): Placement[][] {
  if ('fired' in RECIPES[skill]) return firingLines(moment, skill, pairs);
  if (skill !== 'dig' || moment.incoming) return buildingLines(moment, pairs);
  // Ojama that has fallen goes only with a pop.
  const pops = shotsWithin(moment, pairs).filter(
    ({ placements, links }) => placements.length === pairs && links <= 2
  );
  return spread(pops, DIGS_TRIED).map(({ placements }) => placements);
}

export function proposalOf(moment: GameMoment, skill: Skill, pairs: number): Proposal | undefined {
  const lines = linesFor(moment, skill, pairs);
  for (const line of lines) {
    const proposal = proposalBy(moment, skill, line);
    if (proposal) return proposal;
  }
}
