import { STANDARD_GRID, type Grid } from '../../engine/grid.ts';
import type { Letters } from '../../engine/mark.ts';
import type { Both } from '../../engine/seat.ts';
import { TONES } from '../backdrop.ts';
import { CELL, WIDTH, spreadOf, wellSize } from '../geometry.ts';
import { box, type Shape } from '../shapes.ts';
import { printable, type Illustration, type Measure } from './illustration.ts';
import { TRAY_HEIGHT, trayShapes, type TrayStill } from './tray.ts';
import { rowsInUse, wellShapes, type Still } from './well.ts';
import { wrapLine } from './wrap.ts';

/** A field with words beneath it. */
export interface Panel extends Still {
  /** Stands out above the other lines. */
  heading?: string;
  caption: readonly string[];
}

/** Both fields of a match at one instant, each under its tray, with one line beneath the two. */
export interface MatchPanel {
  sides: Both<Panel & { tray: TrayStill }>;
  caption: string;
}

type Panels = readonly Panel[] | readonly MatchPanel[];

export interface Look {
  title: string;
  /** Leaves out the rows that no panel uses. */
  crop: boolean;
  grid?: Grid;
  letters?: Letters;
  measure: Measure;
}

interface Line {
  text: string;
  fill: string;
}

/** Multiples of 5, so that the cells of a PNG start on whole pixels. */
const MARGIN = { left: 65, right: 35, top: 35, bottom: 65 };
const PANEL_WIDTH = MARGIN.left + WIDTH + MARGIN.right;
const TEXT_SIZE = 36;
const STRIP_TITLE_SIZE = 52;
const LINE_SPACING = 1.5;
/** A strip with more puyos than this draws them plain. */
const MOST_FACES = 6000;
/** The most links that a standard field holds. A longer strip is laid out as a square. */
const LONGEST_STANDARD = 39;

const heightOf = (lines: number, size: number): number => lines && (lines * LINE_SPACING + 0.5) * size;

const heightOfLongest = (captions: Line[][]): number =>
  heightOf(Math.max(...captions.map(({ length }) => length)), TEXT_SIZE);

function wrapped(text: string, fill: string, ems: number, measure: Measure): Line[] {
  if (!text.trim()) return [];
  return wrapLine(printable(text), (line) => measure(line) <= ems).map((line) => ({ text: line, fill }));
}

const lineShapes = (lines: Line[], x: number, top: number, size: number): Shape[] =>
  lines.map((line, order) => ({ ...line, x, y: top + (order * LINE_SPACING + 0.74) * size, size }));

/** Drawings of one size, to be the frames of an animation or the cells of a strip. */
interface Tiles {
  width: number;
  height: number;
  drawn: Shape[][];
}

/** Each has room for the tallest field and the longest caption. */
function panelTiles(panels: readonly Panel[], look: Look, plain?: boolean): Tiles {
  const { grid = STANDARD_GRID, letters } = look;
  const rows = look.crop ? Math.max(...panels.map((panel) => rowsInUse(panel, grid))) : grid.rows;
  // A large field is drawn at half size, and a narrow one leaves its words their usual room.
  const scale = 1 / Math.round(spreadOf(grid));
  const well = wellSize(grid);
  const room = Math.max(WIDTH, well.width * scale);
  const left = 5 * Math.round((MARGIN.left * Math.max(1, spreadOf(grid) * scale)) / 5);
  const ems = room / TEXT_SIZE;
  const captions = panels.map(({ heading = '', caption }) => [
    ...wrapped(heading, TONES.bright, ems, look.measure),
    ...caption.flatMap((text) => wrapped(text, TONES.text, ems, look.measure))
  ]);
  const floor = MARGIN.top + rows * CELL * scale;
  const place = { x: left + (room - well.width * scale) / 2, y: floor - well.height * scale, scale };
  return {
    width: left + room + MARGIN.right,
    height: floor + MARGIN.bottom + heightOfLongest(captions),
    drawn: panels.map((panel, order) => [
      { ...place, shapes: wellShapes(panel, rows, { grid, letters, plain }) },
      ...lineShapes(captions[order], left + room / 2, floor + MARGIN.bottom, TEXT_SIZE)
    ])
  };
}

function matchTiles(panels: readonly MatchPanel[], look: Look): Tiles {
  const sides = panelTiles(
    panels.flatMap(({ sides }) => sides),
    look
  );
  const width = 2 * PANEL_WIDTH;
  const ems = (width - MARGIN.left - MARGIN.right) / TEXT_SIZE;
  const captions = panels.map(({ caption }) => wrapped(caption, TONES.muted, ems, look.measure));
  const top = MARGIN.top + TRAY_HEIGHT;
  const foot = top + sides.height - TEXT_SIZE / 2;
  return {
    width,
    height: foot + heightOfLongest(captions) + TEXT_SIZE / 2,
    drawn: panels.map((panel, order) => [
      ...panel.sides.flatMap(({ tray }, seat) => [
        { x: seat * PANEL_WIDTH + MARGIN.left, y: MARGIN.top, shapes: trayShapes(tray) },
        { x: seat * PANEL_WIDTH, y: top, shapes: sides.drawn[2 * order + seat] }
      ]),
      ...lineShapes(captions[order], (width + MARGIN.left - MARGIN.right) / 2, foot, TEXT_SIZE)
    ])
  };
}

const areOfMatch = (panels: Panels): panels is readonly MatchPanel[] => 'sides' in panels[0];

const tilesOf = (panels: Panels, look: Look): Tiles =>
  areOfMatch(panels) ? matchTiles(panels, look) : panelTiles(panels, look);

const onCabinet = (width: number, height: number, title: string, shapes: Shape[]): Illustration => ({
  width,
  height,
  title,
  shapes: [{ d: box(0, 0, width, height), fill: TONES.cabinet }, ...shapes]
});

/** A picture of each panel, all of one size, as the frames of a GIF must be. */
export function framePictures(panels: Panels, look: Look): Illustration[] {
  const { width, height, drawn } = tilesOf(panels, look);
  return drawn.map((shapes) => onCabinet(width, height, look.title, shapes));
}

/** Rows of about one length, and wider ones for the longest chains, which keeps the picture near a square. */
export function stripColumns(count: number): number {
  const most = count > 20 ? 8 : 5;
  return Math.ceil(count / Math.ceil(count / most));
}

function stripTiles(panels: Panels, look: Look): Tiles & { columns: number } {
  if (areOfMatch(panels))
    return { ...matchTiles(panels, look), columns: Math.ceil(Math.sqrt(panels.length)) };
  const puyos = panels.flatMap(({ field }) => field).filter((cell) => cell !== '.').length;
  const tiles = panelTiles(panels, look, puyos > MOST_FACES);
  const square = Math.round(Math.sqrt((panels.length * tiles.height) / tiles.width));
  return { ...tiles, columns: panels.length > LONGEST_STANDARD ? square : stripColumns(panels.length) };
}

/** The panels side by side, under the title and a summary. */
export function stripPicture(panels: Panels, summary: string, look: Look): Illustration {
  const { width: tileWidth, height, drawn, columns } = stripTiles(panels, look);
  const width = columns * tileWidth;
  const ems = (width - MARGIN.left - MARGIN.right) / STRIP_TITLE_SIZE;
  const head = [
    ...wrapped(look.title, TONES.text, ems, look.measure),
    ...wrapped(summary, TONES.muted, ems, look.measure)
  ];
  const top = heightOf(head.length, STRIP_TITLE_SIZE);
  return onCabinet(width, top + Math.ceil(panels.length / columns) * height, look.title, [
    ...lineShapes(head, width / 2, MARGIN.top / 2, STRIP_TITLE_SIZE),
    ...drawn.map((shapes, order) => ({
      x: (order % columns) * tileWidth,
      y: top + Math.floor(order / columns) * height,
      shapes
    }))
  ]);
}
