// Pictures of a match. Each panel is one instant, so the two fields never disagree about the time.
import { framePictures, stripPicture, type MatchPanel } from '$lib/board/pictures/layout.ts';
import { traySymbols } from '$lib/engine/scoring/ojama.ts';
import { forBoth } from '$lib/engine/seat.ts';
import { fieldInView, scoreInView } from '$lib/game/player.ts';
import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import { waitingIn } from '$lib/game/tray.ts';
import { chainsOf, type TimedChain } from '$lib/match/chains.ts';
import { marksOnSide } from '$lib/match/marks.ts';
import { endOf, matchAt, type TimedMove, type Timeline } from '$lib/match/timeline.ts';
import type { Chapter } from '$lib/study/study.ts';
import { words } from '$lib/ui/app/text.ts';
import { instantText, sideNames } from '../../match/wording.ts';
import { linkText } from '../../score/link-text.ts';
import { formulaLines, ruleSetLines } from '../panels.ts';
import { t } from './picture-text.ts';
import { CELL_SIZES, lookOf, type Pictured } from './pictures.ts';

export interface MatchSubject {
  chapter: Chapter;
  timeline: Timeline;
  instant: number;
}

/** A strip has twice the fields of a solo one, and must still fit a phone's canvas. */
const STRIP_CELL_SIZE = 34;
const HOLDS = { first: 1200, last: 2000 };
/** Browsers slow a GIF's frame down if it is any shorter. */
const FEWEST_FRAMES = 2;

const joined = (parts: string[]): string => parts.filter(Boolean).join(' · ');

export function matchPanel({ chapter, timeline }: MatchSubject, instant: number): MatchPanel {
  const { sides, frame } = matchAt(timeline, instant);
  const names = sideNames(chapter);
  return {
    sides: forBoth((seat) => {
      const { player, tray } = sides[seat];
      const { link, popping } = player.scenes[0] ?? {};
      const count = waitingIn(tray);
      return {
        field: fieldInView(player),
        lit: popping,
        drawings: marksOnSide(chapter, timeline, frame, seat),
        tray: { symbols: traySymbols(count, 6), count, final: tray.final > 0 },
        heading: names[seat],
        caption: [
          joined([words.points(scoreInView(player)), link ? linkText.nthLink(link.number) : '']),
          ...(link ? formulaLines(link) : [])
        ]
      };
    }),
    caption: instantText(frame)
  };
}

/** The chain that is running, the later if both are; or else the next of the line; or else its last. */
function chainInView({ timeline, instant }: MatchSubject): TimedChain | undefined {
  const chains = chainsOf(timeline);
  return (
    chains.findLast(({ move }) => move.landed <= instant && instant < move.ended) ??
    chains.find(({ move }) => move.landed > instant) ??
    chains.at(-1)
  );
}

/** The instants at which anything changes from `from` to `to`, those two included. */
const changesBetween = (timeline: Timeline, from: number, to: number): number[] => [
  ...new Set([from, ...timeline.changes.map(({ frame }) => frame).filter((at) => at > from && at < to), to])
];

/** From just before a chain's pair lands until the first ojama after it has fallen, if the other side does not answer. */
function animationInstants(timeline: Timeline, chain: TimedMove): number[] {
  const [next, following] = timeline.moves.filter(
    ({ seat, ended }) => seat !== chain.seat && ended >= chain.ended
  );
  const drop = [next, following].find((move) => move?.turn.move.kind === 'ojama');
  const end = Math.min(Math.max(chain.ended, drop?.ended ?? 0), endOf(timeline).frame);
  const instants = changesBetween(timeline, chain.landed - 1, end);
  return instants.filter(
    (at, nth) => !nth || nth === instants.length - 1 || instants[nth + 1] - at >= FEWEST_FRAMES
  );
}

export function matchPictured(subject: MatchSubject): Pictured {
  const { chapter, timeline, instant } = subject;
  const { move: fired, links = [] } = chainInView(subject) ?? {};
  // A round that ends first leaves the other links unplayed.
  const chain = fired && { ...fired.turn.chain, links: links.map(({ link }) => link) };
  const summary =
    fired && t.firedAt(sideNames(chapter)[fired.seat], words.links(links.length), instantText(fired.landed));
  const titled = (at: number): MatchPanel => {
    const panel = matchPanel(subject, at);
    return { ...panel, caption: joined([chapter.title, ...ruleSetLines(chapter), panel.caption]) };
  };
  return {
    title: chapter.title,
    chain,
    about: summary && t.aboutChain(summary),
    cellSizes: { ...CELL_SIZES, strip: STRIP_CELL_SIZE },
    frames(kind, options) {
      const look = lookOf(chapter, options);
      if (kind === 'step') return framePictures([titled(instant)], look);
      if (kind === 'strip') {
        const panels = links.map(({ began }) => matchPanel(subject, began));
        return [stripPicture(panels, joined([summary!, ...ruleSetLines(chapter)]), look)];
      }
      const instants = animationInstants(timeline, fired!);
      const lengthOf = (nth: number): number => {
        if (nth === instants.length - 1) return HOLDS.last;
        return nth ? ((instants[nth + 1] - instants[nth]) * 1000) / FRAMES_PER_SECOND : HOLDS.first;
      };
      return framePictures(instants.map(titled), look).map((picture, nth) => ({
        ...picture,
        milliseconds: lengthOf(nth)
      }));
    }
  };
}
