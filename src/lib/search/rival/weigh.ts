// From the findings of every guess to a chance of winning for each placement.
import { BEARABLE } from '../race/drops.ts';
import type { ScoutFinding, Shot } from './scout.ts';
import type { Temper } from './tempers.ts';

export interface Weighed {
  winChance: number;
  /** The line that most guesses went on to fire, unless most built on. */
  shot?: Shot;
}

const CHOKED = -12;
/** A move whose lines all fell out of the beam is taken to be this far behind the best. */
const OUT_OF_BEAM = 0.5;
/** A clumsy move can be built round, so its shape alone never costs more than this. */
const WORST_BUILD = 0.6;
// The opponent may not fire the attack that they have in view, and the network already allows for some of its harm.
const WARINESS = 0.5;
const SEEN_BY_NETWORK = 0.05;

export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** How far each move falls short as a way to build, by the chains that it led to and the fields on the way. */
function shortfalls(byMove: ScoutFinding[][], temper: Temper): number[] {
  const worths = byMove.map((findings) => mean(findings.map(({ worth }) => worth)));
  const scale = Math.max(1000, ...worths);
  const merits = byMove.map(
    (findings, move) =>
      (temper.votes * worths[move]) / scale +
      (temper.standing * mean(findings.map(({ standing }) => standing))) / 1000
  );
  const best = Math.max(...merits.filter((_, move) => byMove[move].some(({ builds }) => builds)));
  return merits.map((merit) => WORST_BUILD * Math.tanh(Math.max(0, best - merit) / WORST_BUILD));
}

function weighUnder(due: number, guesses: ScoutFinding[][], temper: Temper): Weighed[] {
  const pressure = Math.min(1, due / (2 * BEARABLE));
  const byMove = guesses[0].map((_, move) => guesses.map((findings) => findings[move]));
  const behind = shortfalls(byMove, temper);
  const bestQuiet = guesses.map((findings) =>
    Math.max(CHOKED, ...findings.map(({ quiet }) => quiet ?? CHOKED))
  );
  const ownShare = temper.ownOdds + (1 - temper.ownOdds) * pressure;
  return byMove.map((findings, move) => {
    const choices = findings.map(({ shot, quiet, builds }, guess) => {
      const best = bestQuiet[guess];
      const own = quiet ?? best - OUT_OF_BEAM - 2 * pressure;
      const building = builds ? best + ownShare * (own - best) - (1 - 0.7 * pressure) * behind[move] : CHOKED;
      return shot && shot.odds > building ? { odds: shot.odds, shot } : { odds: Math.max(CHOKED, building) };
    });
    const shots = choices.flatMap(({ shot }) => shot ?? []).sort((a, b) => a.moves - b.moves);
    return {
      winChance: findings.some(({ survived }) => survived)
        ? mean(choices.map(({ odds }) => chanceOf(odds)))
        : 0,
      shot: 2 * shots.length > choices.length ? shots[shots.length >> 1] : undefined
    };
  });
}

/** `guesses` hold a finding for each move, and `due` is the ojama on its way. */
export function weighMoves(guesses: ScoutFinding[][], temper: Temper, due: number): Weighed[] {
  const asSeen = weighUnder(
    due,
    guesses.filter(([first]) => !first?.supposed),
    temper
  );
  const attacks = guesses.filter(([first]) => first?.supposed);
  if (!attacks.length) return asSeen;
  const attacked = weighUnder(attacks[0][0].supposed!, attacks, temper);
  return asSeen.map(({ winChance, shot }, move) => ({
    winChance: winChance - WARINESS * Math.max(0, winChance - attacked[move].winChance - SEEN_BY_NETWORK),
    shot
  }));
}
