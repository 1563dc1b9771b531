import { translations } from '$lib/platform/language/i18n.ts';

const english = {
  editor: 'Editor',
  palette: 'Palette',
  practise: 'Practise',
  practiseHint: 'Play on from this field in the sandbox',
  afterMove: (n: number): string => `After move ${n}. Painting here adds an edit, and play goes on from it.`,
  toStart: 'Start field',
  trigger: (count: number, colour: string, column: number): string =>
    `Add ${count} ${colour} in column ${column}`,
  popsAsItIs: 'It pops as it stands.',
  paintFirst: 'Pick a colour and paint the field.',
  noChain: 'No chain is within three puyos yet.',
  lenses: { score: 'Score', roles: 'Roles', triggers: 'Triggers', extend: 'Add a link' },
  triggersHint: 'Each chain that can be set off, by column and colour: its links, and the puyos to add.',
  recovery: (percent: number): string => `Recovery rate ${percent}%`,
  recoveryHint: 'The share of the coloured puyos that this chain pops.',
  pin: 'Pin',
  pinHint: 'Keep this chain, to compare it with your changes',
  eraser: 'Eraser',
  more: 'More kinds',
  tools: { paint: 'Paint', insert: 'Insert', delete: 'Delete' },
  toolHints: {
    paint: 'Click or drag to paint; right-click erases',
    insert: 'Insert into a column, pushing it up',
    delete: 'Delete from a column, closing the gap'
  },
  shift: { left: 'Shift left', right: 'Shift right', up: 'Shift up', down: 'Shift down' },
  mirror: 'Mirror',
  fall: 'Let fall',
  clear: 'Clear',
  marks: 'Marks',
  swap: 'Swap',
  swapFirst: 'First colour to swap',
  swapSecond: 'Second colour to swap',
  linkNumbers: 'Show link numbers, the path and the form',
  examples: 'Examples',
  exampleNames: {
    first: 'First chain',
    stairs: 'Stairs',
    sandwich: 'Sandwich',
    gtr: 'GTR',
    twoColours: 'Two colours',
    long: '19-chain'
  },
  tabs: {
    score: 'Chain',
    coach: 'Coach',
    moves: 'Moves',
    tools: 'Tools',
    queue: 'Pairs',
    puzzle: 'Puzzle',
    rules: 'Rules',
    notes: 'Guide'
  },
  markSurface: 'Field to mark. Arrow keys move the cursor, Enter draws.',
  surface: 'Field to paint. Arrow keys move the cursor, number keys paint, Escape leaves.',
  backToPainted: 'Back at the painted field. Paint away.',
  keys: {
    brush: 'Red, green, blue, yellow, purple, ojama',
    moreBrushes: 'Point, hard, sun, iron, wall',
    eraser: 'Eraser',
    cursor: 'Show the cursor; arrows then move it and the keys above paint',
    apply: 'Use the tool at the cursor',
    column: 'Insert into or delete from the column',
    leave: 'Hide the cursor',
    history: 'Undo, redo',
    clipboard: 'Copy the field as text, paste'
  }
};
export type English = typeof english;

export const t = translations(english, () => import('./text.ja.ts'));
