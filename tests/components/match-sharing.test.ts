import { expect, test } from 'vitest';
import { svgOf } from '$lib/board/pictures/svg.ts';
import { writeSide } from '$lib/formats/foreign/between-edits.ts';
import { writePuyop } from '$lib/formats/foreign/puyop.ts';
import { readStudy } from '$lib/formats/read-study.ts';
import { chainsOf } from '$lib/match/chains.ts';
import { sideAlone } from '$lib/match/rounds.ts';
import { lineInView, timelineOf } from '$lib/match/timeline.ts';
import { START_VIEW, newStudy } from '$lib/study/view.ts';
import { matchPanel, matchPictured } from '$lib/ui/parts/share/pictures/match-pictures.ts';
import { valueOf } from '../support/boards.ts';
import { LIVE, RING, markedRound } from '../support/marked-round.ts';

const chapter = markedRound();
const timeline = timelineOf(chapter, lineInView(chapter, START_VIEW));
const at = (instant) => ({ chapter, timeline, instant });
const options = { crop: false, measure: (text) => text.length * 0.6 };

test('a picture has the fields and trays that the live round had at its instant', () => {
  for (const { frame, sides } of LIVE.filter(({ frame }) => frame % 13 === 0))
    expect(matchPanel(at(0), frame).sides).toMatchObject(
      sides.map(({ player, tray }, seat) => ({
        heading: ['Amy', 'Bo'][seat],
        field: player.scenes[0]?.field ?? player.position.field,
        tray: { count: tray.final + tray.coming }
      }))
    );
  expect(matchPanel(at(0), 0).sides.map(({ drawings }) => drawings)).toEqual([[], [RING]]);
});

test('the strip and the animation follow the chain that is running or comes next', () => {
  const [{ move, links }] = chainsOf(timeline).sort((a, b) => b.links.length - a.links.length);
  expect(links.length).toBeGreaterThan(1);
  const pictured = matchPictured(at(move.landed));
  expect(pictured.chain.links).toEqual(move.turn.chain.links);
  expect(matchPictured(at(0)).chain.links).toEqual(chainsOf(timeline)[0].move.turn.chain.links);

  const strip = svgOf(pictured.frames('strip', options)[0], 50);
  for (const name of ['Amy', 'Bo']) expect(strip.split(`>${name}<`)).toHaveLength(links.length + 1);
  const frames = pictured.frames('animation', options);
  expect(new Set(frames.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
  expect(Math.min(...frames.map(({ milliseconds }) => milliseconds))).toBeGreaterThan(20);
  const files = frames.map((frame) => svgOf(frame, 44)).join();
  for (const { link } of links) expect(files).toContain(`= ${link.score.toLocaleString('en')}<`);
});

test('another site is given one side’s moves alone, and what is left out is named', () => {
  const viewed = newStudy([chapter]);
  expect(() => writePuyop(viewed)).toThrow(RangeError);
  const placements = (moves) => moves.filter(({ kind }) => kind === 'pair').map((move) => move.placement);
  for (const seat of [0, 1]) {
    const { url, losses } = writeSide(writePuyop, viewed, sideAlone(chapter, START_VIEW, seat));
    const [read] = valueOf(readStudy(url)).study.chapters;
    expect(placements(read.tree.map(({ move }) => move))).toEqual(
      placements(LIVE.at(-1).sides[seat].turns.map(({ turn }) => turn.move))
    );
    expect(losses).toEqual(expect.arrayContaining(['opponent', 'branches', 'notes', 'marks']));
  }
});
