// What version 2's numbers mean. A table may gain entries at its end; nothing in it ever moves or changes.
import { refuse } from '../problems.ts';

/** A section's tag is its place here. The first three are the shortest, which keeps a full field's URL short. */
export const SECTIONS = [
  'field',
  'rules',
  'view',
  'queue',
  'deal',
  'goal',
  'tree',
  'title',
  'note',
  'trigger',
  'chapter',
  'marks',
  'question',
  'letters',
  'name',
  'shown',
  'ruleSet',
  'clocks',
  'tip',
  'ownTrigger',
  'intended',
  'opponent',
  'standings',
  'seats',
  'frames',
  'marginStart',
  'markSeats',
  'instant',
  'footage',
  'task',
  'tries',
  'result',
  'size'
] as const;
export type Section = (typeof SECTIONS)[number];

export const COLOURS = ['R', 'G', 'B', 'Y', 'P'] as const;
export const CELLS = ['.', ...COLOURS, 'O', 'N', 'H', 'S', 'I', 'W'] as const;
/** A run of six cells is one number, with a digit for each. Most fields hold nothing beyond ojama. */
export const RUN = 6;
export const PLAIN_RUN = { base: 7, width: 17 };
export const ANY_RUN = { base: 12, width: 22 };
export const COLUMNS = [1, 2, 3, 4, 5, 6];
export const ROWS = 13;
export const CELL_COUNT = 78;
export const WIDTHS = Array.from({ length: 14 }, (_, code) => code + 3);
export const HEIGHTS = Array.from({ length: 21 }, (_, code) => code + 6);
export const HIDDEN_ROWS = [1, 2] as const;

export const PAIRS = COLOURS.flatMap((axis) => COLOURS.map((child) => `${axis}${child}` as const));
export const QUEUED_DROP = 25;
export const DEAL_COLOURS = [3, 4, 5] as const;

export const GOAL_KINDS = [
  'clear',
  'totalColours',
  'totalCount',
  'chain',
  'chainAndClear',
  'coloursAtOnce',
  'countAtOnce',
  'groupsAtOnce',
  'groupSize'
] as const;
export const COLOURLESS_GOALS = ['totalColours', 'chain', 'coloursAtOnce'];
export const GOAL_COLOURS = ['all', ...COLOURS, 'ojama', 'coloured'] as const;

export const PLACEMENTS = COLUMNS.flatMap((column) =>
  (['up', 'right', 'down', 'left'] as const).map((direction) => ({ column, direction }))
).filter(({ column, direction }) => !['1left', '6right'].includes(column + direction));
/** Five-bit codes. Those below 22 are placements. */
export const TREE_CODE = {
  ojama: 22,
  note: 23,
  parent: 24,
  rate: 25,
  edit: 26,
  right: 27,
  tried: 28,
  end: 31
};
export const LONG_DROP = 15;
/** In place of a rate: the moves that follow were not played in real time. */
export const UNTIMED = 0;

/** What a study with no rules section has. */
export const USUAL_RULES = {
  rate: 70,
  matchSeconds: null,
  allClearHeld: false,
  allClearPaid: 'nextChain',
  carried: 0
} as const;

export const POP_SIZES = [2, 3, 4, 5, 6] as const;
export const GAMES = ['tsu', 'puyo1', 'fever', 'custom'] as const;
export const MODES = ['normal', 'fever'] as const;
export const CHARACTERS =
  'Arle,Amitie,Ringo,Hed,Sultana,Schezo,Sig,Maguro,Ciel,Penglai,Rulue,Raffina,Suketoudara,Ally,Ragnus,Risukuma,Draco,Witch,Harpy,Serilly,Carbuncle,Dark Prince,Hartmann,Alex,Rafisol,Paprisu'.split(
    ','
  );
export const TABLE_LENGTHS = { chain: 39, colour: 5, link: 71 };
export const MAX_BONUS = 9999;
/** What a study with no rule-set section has, and every one of version 1. */
export const usualRuleSet = (): { popSize: 4; scoring: { game: 'tsu' } } => ({
  popSize: 4,
  scoring: { game: 'tsu' }
});

export const MARK_KINDS = ['arrow', 'ring', 'cross', 'shade', 'letter', 'ghost'] as const;
export const INKS = ['green', 'red', 'blue', 'yellow'] as const;
export const MARK_LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789?!'];

export const TASK_KINDS = ['scenario', 'build'] as const;
export const SKILLS = [
  'second-turn',
  'sub-chain',
  'harass',
  'answer',
  'dig',
  'extend',
  'second-chain',
  'finish',
  'all-clear'
] as const;
export const OBJECTIVE_KINDS = ['hold', 'answer', 'attack', 'fire', 'finish'] as const;
export const OBJECTIVE_FIGURES = {
  hold: ['links'],
  answer: ['left', 'links'],
  attack: ['ojama', 'links'],
  fire: ['ojama', 'links'],
  finish: ['longest']
};
export const SHAPES = ['secondTurn', 'double'] as const;

export const OUTCOMES = ['solved', 'missed', 'gaveUp', 'unfinished'] as const;

export const MAX_CHAPTERS = 64;
export const MAX_MARKS = 1000;
export const MAX_ADDED = 8;
export const MAX_QUEUE = 2000;
export const MAX_NAME = 40;
export const MAX_TRAY = 9999;
export const MAX_TITLE = 120;
export const MAX_NOTE = 4000;

/** The checksum has held by now, so a code that is not in its table was added by a later release. */
export const entryOf = <T>(table: readonly T[], code: number): T => table[code] ?? refuse('newerVersion');
