// A game's habits, beside those of top players.
import { isColour } from '../../engine/field.ts';
import { POP_SIZE } from '../../engine/groups.ts';
import { findForms } from '../../reading/find-forms.ts';
import type { FormName } from '../../reading/forms.ts';
import { lengthOf, type Effect } from '../account/effect.ts';

/** A base is built in this many moves. */
export const BASE_MOVES = 15;
/** A form is looked for in this many. */
export const FORM_MOVES = 30;

export interface Habits {
  /** The share of the base's moves that split. */
  splits: number;
  /** The share of the coloured puyos that the longest chain, fired or held, pops. */
  recovery: number;
  /** The first form that stood, and the move, from 1, that finished it. */
  form?: { name: FormName; move: number };
}

/** From the games that the authors of puyoai read from video, by `npm run bench -- review`. */
export const TOP_PLAYERS = { splits: 0.07, recovery: 0.77, formMove: 12 };

export function habitsOf(early: readonly Effect[], longest: Effect): Habits {
  const base = early.slice(0, BASE_MOVES);
  const fires = longest.fired.links.length >= lengthOf(longest.held);
  const { field, start } = fires ? longest.fired : longest.held.chain;
  const added = fires ? 0 : (longest.held.trigger?.count ?? 0);
  const puyos = start.field.filter(isColour).length - added;
  const forms = early
    .slice(0, FORM_MOVES)
    .map(({ left, fired }) =>
      fired.rules.popSize === POP_SIZE ? findForms(left, new Map()).base : undefined
    );
  const first = forms.findIndex(Boolean);
  return {
    splits: base.filter(({ split }) => split).length / base.length,
    recovery: puyos && 1 - field.filter(isColour).length / puyos,
    form: first < 0 ? undefined : { name: forms[first]!.form.name, move: first + 1 }
  };
}
