// A slide of a lesson on the middle game: a stretch of a match, and a sentence whose figures are read from it.
import { SPAWN } from '../../../engine/movement.ts';
import { COLUMNS, VISIBLE_ROWS, heightOf } from '../../../engine/field.ts';
import { ojamaIn } from '../../../engine/pair.ts';
import { forBoth, type Both, type Seat } from '../../../engine/seat.ts';
import { FRAMES_PER_SECOND } from '../../../game/scenes.ts';
import { waitingIn } from '../../../game/tray.ts';
import { endOf, matchAt, type Timeline } from '../../../match/timeline.ts';
import { mainChain, reachableChains, type MainChain } from '../../../reading/main-chain.ts';
import { TRAINING_RULES } from '../../rules.ts';
import type { Words } from '../lessons/lesson.ts';
import type { Demo } from './demo.ts';

/** What one side has come to by the end of a clip. */
export interface Figures {
  /** The links of its main chain. */
  held: number;
  /** These three are of the last chain that it fired, or 0. */
  links: number;
  ojama: number;
  seconds: string;
  fallen: number;
  waiting: number;
  /** The ojama that would fill its third column. */
  room: number;
}

type Numbered = 'main' | 'double';

export interface Framing {
  /** In frames. Left out, they are the start and the end of the match. */
  from?: number;
  until?: number;
  /** For each side, the chain whose links are numbered once the clip is over. */
  numbered?: readonly [own?: Numbered, other?: Numbered];
  /** The free cells of the opponent's third column are counted in ojama. */
  counted?: boolean;
  /** Only the player's field is shown. */
  alone?: boolean;
}

export interface SkillClip extends Demo, Framing {
  kind: 'slide';
  from: number;
  until: number;
  figures: Both<Figures>;
  says: Words;
}

function figuresOf(timeline: Timeline, seat: Seat, instant: number): Figures {
  const { player, tray } = matchAt(timeline, instant).sides[seat];
  const { field } = player.position;
  const turns = timeline.moves.flatMap((move) =>
    move.seat === seat && move.landed <= instant ? move.turn : []
  );
  const fired = turns.findLast(({ chain }) => chain.links.length)?.chain;
  return {
    held: mainChain(field, TRAINING_RULES).chain.links.length,
    links: fired?.links.length ?? 0,
    ojama: fired?.ojama ?? 0,
    seconds: ((fired?.frames ?? 0) / FRAMES_PER_SECOND).toFixed(1),
    fallen: turns.reduce((sum, { move }) => sum + (move.kind === 'ojama' ? ojamaIn(move) : 0), 0),
    waiting: waitingIn(tray),
    room: COLUMNS * (VISIBLE_ROWS - heightOf(field, SPAWN.column))
  };
}

export function clip(demo: Demo, framing: Framing, words: (you: Figures, they: Figures) => Words): SkillClip {
  const { from = 0, until = endOf(demo.timeline).frame } = framing;
  const figures = forBoth((seat) => figuresOf(demo.timeline, seat, until));
  return { kind: 'slide', ...demo, ...framing, from, until, figures, says: words(...figures) };
}

/** When a side's pair appears, counting from 0. The one after its last move appears as that move ends. */
export function pairAt({ timeline }: Demo, nth: number, seat: Seat = 0): number {
  const placed = timeline.moves.filter((move) => move.seat === seat && move.turn.pair);
  return placed[nth]?.appeared ?? timeline.waitingSince[seat];
}

/** The chain of a side that a clip ends by pointing at. */
export function numberedChain({ timeline, until, numbered }: SkillClip, seat: Seat): MainChain | undefined {
  const wanted = numbered?.[seat];
  const { field } = matchAt(timeline, until).sides[seat].player.position;
  return reachableChains(field, TRAINING_RULES).find(
    ({ chain: { links } }) =>
      wanted === 'main' || (wanted && links.length === 2 && links[1].groups.length > 1)
  );
}
