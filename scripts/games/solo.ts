import { resolveChain } from '../../src/lib/engine/chain.ts';
import { EMPTY_FIELD, heightOf, heightsOf, type Field } from '../../src/lib/engine/field.ts';
import { landPair } from '../../src/lib/engine/landing.ts';
import { isChoked } from '../../src/lib/engine/movement.ts';
import { childColumn } from '../../src/lib/engine/pair.ts';
import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { pairSequence } from '../../src/lib/engine/sequence.ts';
import { fitOf, stands } from '../../src/lib/reading/fit.ts';
import { outlookOf } from '../../src/lib/search/account/outlook.ts';
import { reasonFor } from '../../src/lib/search/account/reasons.ts';
import { layoutsOfStyle } from '../../src/lib/search/coach/form-aim.ts';
import type { Style } from '../../src/lib/search/coach/styles.ts';
import { suggest } from '../../src/lib/search/coach/suggest.ts';

const ENDING_SCORE = 80_000;

/** These name no puyo, chain or form. */
const GENERAL_REASONS = ['levels', 'noSplit', 'upright', 'places'];

export interface SoloGame {
  /** Those of its best chain. */
  links: number;
  score: number;
  choked: boolean;
  /** In the first 15 moves. */
  splits: number;
  /** First hints whose reason names nothing on the board. */
  general: number;
  /** A column is 8 or more high after move 12. */
  tower: boolean;
  /** Its seven puyos are in a bottom corner after move 15. */
  gtr: boolean;
  /** The style's form has stood by move 20. */
  form: boolean;
  /** Each move's CPU time, in milliseconds. */
  times: number[];
}

const hasGtr = (field: Field): boolean =>
  layoutsOfStyle('gtr').some((layout) => fitOf(field, layout).standing.length === 7);

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The coach sees the pair in hand and the next, and its first choice is always played. */
export async function soloGame(seed: number, style: Style, mostMoves: number = 100): Promise<SoloGame> {
  const pairs = pairSequence(seed);
  const game: SoloGame = {
    links: 0,
    score: 0,
    choked: false,
    splits: 0,
    general: 0,
    tower: false,
    gtr: false,
    form: false,
    times: []
  };
  let field = EMPTY_FIELD;
  for (let move = 1; move <= mostMoves && game.score < ENDING_SCORE && !game.choked; move++) {
    const inView = pairs.slice(move - 1, move + 1);
    const start = cpuTime();
    const [{ placement, leadsTo }] = await suggest(field, inView, { style });
    game.times.push(cpuTime() - start);
    if (move <= 15 && heightOf(field, placement.column) !== heightOf(field, childColumn(placement)))
      game.splits++;
    const outlook = await outlookOf({ field, pairs: inView, rules: DEFAULT_RULES });
    const reason = reasonFor({
      outlook,
      style,
      effect: outlook.effectOf(placement),
      leadsTo,
      everyMoveChokes: true
    });
    game.general += Number(GENERAL_REASONS.includes(reason.kind));
    const chain = resolveChain(landPair(field, inView[0], placement).field, DEFAULT_RULES);
    field = chain.field;
    if (chain.score > game.score) Object.assign(game, { score: chain.score, links: chain.links.length });
    game.choked = isChoked(field);
    if (move === 12) game.tower = Math.max(...heightsOf(field)) >= 8;
    if (move === 15) game.gtr = hasGtr(field);
    if (move <= 20) game.form ||= layoutsOfStyle(style).some((layout) => stands(field, layout));
  }
  return game;
}
