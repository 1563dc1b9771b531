import type { Marks } from '$lib/board/marks.ts';
import type { Field } from '$lib/engine/field.ts';
import { forBoth, type Both, type Seat } from '$lib/engine/seat.ts';
import type { Match } from '$lib/game/match.ts';
import { fieldInView, type Player } from '$lib/game/player.ts';
import { mainChain, reachableChains, type MainChain } from '$lib/reading/main-chain.ts';
import type { Figure } from '$lib/training/scenarios/judge.ts';
import { mainLinks } from '$lib/training/scenarios/shapes.ts';
import { chainMarks } from '../puzzle/build-marks.ts';

/** A line round the puyos that a chain pops first. */
function triggerMarks(field: Field, { chain }: MainChain): Marks {
  const cells = chain.links.at(0)?.groups.flatMap((group) => group.cells) ?? [];
  return { outline: cells.filter((index) => field[index] !== '.') };
}

const ojamaMarks = (field: Field): Marks => ({
  outline: [...field.keys()].filter((index) => field[index] === 'O')
});

function ownMarks(player: Player, figure?: Figure): Marks {
  const [field, { rules }] = [fieldInView(player), player.setup];
  if (figure === 'left' || figure === 'fallen') return ojamaMarks(field);
  if (figure !== 'double') return (figure ? chainMarks : triggerMarks)(field, mainChain(field, rules));
  const [double] = reachableChains(field, rules)
    .filter(({ chain: { links } }) => links.length === 2 && links[1].groups.length > 1)
    .sort((a, b) => mainLinks(b.chain.field) - mainLinks(a.chain.field));
  return double ? chainMarks(field, double) : {};
}

/** Points out the puyos that a figure speaks of, and with no figure the trigger of the player's main chain. */
export function marksFor({ sides }: Match, own: Seat, figure?: Figure): Both<Marks | undefined> {
  const isTheirs = figure === 'through' || figure === 'lethal';
  return forBoth((seat) => {
    const { player } = sides[seat];
    if (player.scenes.length || (seat === own) === isTheirs) return undefined;
    return isTheirs ? ojamaMarks(fieldInView(player)) : ownMarks(player, figure);
  });
}
