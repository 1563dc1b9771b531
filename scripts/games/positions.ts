// Top players' games, from puyoai/puyoai's data/puyofu, which its authors read from video. They are not in this project.
import { readFileSync } from 'node:fs';
import { resolveChain } from '../../src/lib/engine/chain.ts';
import { EMPTY_FIELD, type Field } from '../../src/lib/engine/field.ts';
import { landPair } from '../../src/lib/engine/landing.ts';
import { isChoked } from '../../src/lib/engine/movement.ts';
import { PLACEMENTS, type Pair, type Placement } from '../../src/lib/engine/pair.ts';
import { TSU_RULES, type Rules } from '../../src/lib/engine/rules.ts';

export const GAMES_FILE: string = process.env.GAMES ?? '../shared/cases/games.json';

/** A move is the axis's column and the first letter of the child's direction. */
export interface Game {
  pairs: string;
  moves: string;
}

export interface Played {
  /** From 1. */
  number: number;
  field: Field;
  /** The pair in hand and two more. */
  pairs: Pair[];
  rules: Rules;
  placement: Placement;
}

/** Eight games in ten are for learning, one for tuning, and one for the figures that are reported. */
export function gamesFor(use: 'learning' | 'tuning' | 'reporting'): Game[] {
  const { games }: { games: Game[] } = JSON.parse(readFileSync(GAMES_FILE, 'utf8'));
  const useOf = (index: number): string => ['reporting', 'tuning'][index % 10] ?? 'learning';
  return games.filter((_, index) => useOf(index) === use);
}

export function positionsOf(game: Game, most: number): Played[] {
  const pairs = game.pairs.split(' ') as Pair[];
  const positions: Played[] = [];
  let field = EMPTY_FIELD;
  for (const [index, move] of game.moves.split(' ').slice(0, most).entries()) {
    const placement = PLACEMENTS.find(({ column, direction }) => column + direction[0] === move);
    if (!placement || isChoked(field)) break;
    positions.push({
      number: index + 1,
      field,
      pairs: pairs.slice(index, index + 3),
      rules: TSU_RULES,
      placement
    });
    field = resolveChain(landPair(field, pairs[index], placement).field, TSU_RULES).field;
  }
  return positions;
}

/** Placements that give the same text here leave the same field. */
export const outcomeOf = ({ field, pairs }: Played, placement: Placement): string =>
  resolveChain(landPair(field, pairs[0], placement).field, TSU_RULES).field.join('');
