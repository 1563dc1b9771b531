import { resolveChain } from '../../src/lib/engine/chain.ts';
import { landPair } from '../../src/lib/engine/landing.ts';
import { legalPlacements } from '../../src/lib/engine/movement.ts';
import { pairDue } from '../../src/lib/engine/play.ts';
import { TSU_RULES } from '../../src/lib/engine/rules.ts';
import { waitingIn } from '../../src/lib/game/tray.ts';
import { playFor } from '../../src/lib/match/commands.ts';
import { endOf, lineInView, matchAt, timelineOf } from '../../src/lib/match/timeline.ts';
import { makeChapter } from '../../src/lib/study/study.ts';
import { START_VIEW } from '../../src/lib/study/view.ts';
import { board } from './boards.ts';

/** Red in column 1 fires five links. */
export const FIVE = '.GBYR./.RGBYR/.RGBYR/.RGBYR';
export const OJAMA = (rows) => '/OOOOOO'.repeat(rows);
export const FIELDS = [
  '',
  FIVE,
  FIVE + OJAMA(5),
  FIVE + OJAMA(7),
  `OOO.OO/${FIVE}`,
  `RR.GG./YYRBBG${OJAMA(8)}`
];

export const setUp = (sides, rest = {}) => ({
  chapter: {
    ...makeChapter(),
    sides: sides.map(({ rows = '', ...side }) => ({ field: board(rows), queue: [], ...side })),
    ...rest
  },
  cursor: { ...START_VIEW, frame: 0 }
});
export const after = (state, command) => ({ ...state, ...command(state.chapter, state.cursor) });
export const replayOf = ({ chapter, cursor }) => timelineOf(chapter, lineInView(chapter, cursor));
export const matchOf = (state) => matchAt(replayOf(state), state.cursor.frame);

/** The side plays on without popping, in the way that keeps its third column lowest, until its tray is empty or it chokes. */
export function unanswered(state, seat) {
  for (;;) {
    const timeline = replayOf(state);
    const { player, tray } = endOf(timeline).sides[seat];
    if (!player.falling || !waitingIn(tray) || endOf(timeline).winner !== undefined) return timeline;
    const { field } = player.position;
    const pair = pairDue(player.setup, player.position);
    const quiet = legalPlacements(field)
      .filter((placement) => !resolveChain(landPair(field, pair, placement).field, TSU_RULES).links.length)
      .sort((a, b) => Math.abs(b.column - 3) - Math.abs(a.column - 3));
    if (!quiet.length) return undefined;
    const cursor = { ...state.cursor, frame: endOf(timeline).frame };
    state = after({ ...state, cursor }, playFor(seat, quiet[0]));
  }
}
