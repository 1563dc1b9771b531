import { OWN_PROBLEMS } from './own/problems.ts';
import { refusing, type Refuse } from './result.ts';

/** Every way that reading or writing can fail, in English. The interface words them in other languages. */
export const PROBLEMS = {
  empty: () => 'There is nothing to read. Paste a URL or the rows of a field.',
  noField: () => 'No field or URL was found in this text. A row is six cells, such as RRG..B.',
  rowLength: (p: { row: number; length: number; columns?: number }) =>
    `Row ${p.row} from the top has ${p.length} cells, but a row needs ${p.columns ?? 6}. Write . for an empty cell.`,
  unknownCell: (p: { row: number; column: number; text: string }) =>
    `“${p.text}” in row ${p.row} from the top, column ${p.column}, is not a cell. Use R G B Y P, O for ojama and . for empty.`,
  tooManyRows: (p: { rows: number; limit: number }) =>
    `This has ${p.rows} rows, but the field holds ${p.limit}.`,
  tooManyLines: (p: { limit: number }) =>
    `This text has more than ${p.limit.toLocaleString('en')} lines. Paste just the field.`,
  tooLarge: (p: { megabytes: number }) => `This is larger than ${p.megabytes} MB, so it was not read.`,
  bareDigits: () =>
    'Simulators give digits different colours, so they cannot be read safely. Use the letters R G B Y P O, or paste the whole URL.',
  severalBoards: () => 'This text holds more than one board. Paste one at a time.',
  sideBySide: () => 'This text holds boards side by side. Paste one at a time.',
  unclearLine: (p: { text: string }) =>
    `It is not clear whether “${p.text}” is a row. Remove it, or write it like the other rows, as six cells on a line of their own.`,
  unknownSite: (p: { host: string }) =>
    `${p.host} is not a site whose URLs can be read. Those are puyop, Ishikawa, Puyo Nexus, Inosendo, pndsng and pon2.`,
  noBoardInUrl: () => 'This URL holds no board. Copy the one that the simulator gives for sharing.',
  urlCharacter: (p: { text: string }) => `“${p.text}” cannot be read in this site’s URLs.`,
  urlPart: (p: { part: string }) => `The ${p.part} part of this URL uses a code that is not known.`,
  placementOutside: (p: { move: number }) => `Move ${p.move} puts a puyo outside the field.`,
  nexusId: () =>
    'This Puyo Nexus URL holds only a database id, and nothing is fetched. Use a URL with chain= in it.',
  waterRules: () => 'This board uses water rules, which Rensa Lab does not play.',
  spinnerRules: () => 'This board uses spinner rules, which Rensa Lab does not play.',
  feverPieces: () => 'This replay has Fever pieces of three or four puyos. Rensa Lab plays pairs only.',
  hardDrop: () => 'This queue drops hard ojama. Only plain ojama can fall here.',
  doubleGoal: () => 'This puzzle joins a clear to a goal other than a chain, which Rensa Lab cannot judge.',
  oldPon2: () =>
    'This is an old pon2 URL, whose codes meant other things. Export it again from the current pon2, or as an Ishikawa URL.',
  notText: () => 'This file is neither text nor a picture. A board cannot be read from a document.',
  noFieldInPicture: () => 'No field was found in this picture. Drag a frame over its 6 columns and 12 rows.',
  pictureTooLarge: (p: { megapixels: number }) =>
    `This picture has more than ${p.megapixels} megapixels, so it was not read.`,
  badFrame: () =>
    'The frame is too small or reaches outside the picture. Fit it to the 6 columns and 12 rows.',
  noFieldInVideo: () =>
    'No field was found in this video. Drag a frame over the 6 columns and 12 rows of each.',
  noMovesInVideo: () =>
    'No moves could be read in this video. Check that each frame fits the 6 columns and 12 rows of a field.',
  isBackup: () => 'This is a backup. Open it with Restore in the library.',
  isStudyFile: () => 'This is a study file, not a backup. Open it with Import.',
  notBackup: () => 'This file is not a Rensa Lab backup, or it is cut short. Nothing was changed.',
  notStudyFile: () =>
    'This is not a study file, whose name ends in .rensa.json. The editor’s Import reads other kinds.',
  fileDamaged: () =>
    'This study file was cut short or altered, so it was not opened. Ask for the file again.',
  queueItem: (p: { item: number; text: string }) =>
    `Item ${p.item}, “${p.text}”, is neither a pair such as RG nor ojama such as (0,1,0,0,0,1).`,
  queueTooLong: (p: { limit: number }) => `A queue holds at most ${p.limit.toLocaleString('en')} items.`,
  ...OWN_PROBLEMS
};

export type ProblemCode = keyof typeof PROBLEMS;

export const refuse: Refuse<typeof PROBLEMS> = refusing(PROBLEMS);
