import { COLUMNS, columnOf, fieldFromSlashes, indexAt, rowOf } from '../engine/field.ts';

/**
 * A `wall` form stands in a corner. A `run` stands in any columns and may go on for more links.
 * A `gtrTail` is drawn with its GTR, and a `tail` stands in any columns.
 */
export type FormKind = 'wall' | 'run' | 'gtrTail' | 'tail';

/**
 * The kind, the drawing, and the letters that must differ besides each letter and the next.
 * A letter is one colour, and letters pop in order. `*` is any puyo that joins no group.
 */
const DRAWINGS = {
  gtr: ['wall', 'AB..../AAB.../BB*...'],
  newGtr: ['wall', '..BC../AAABCC/BBBC**'],
  sullenGtr: ['wall', 'B...../AAC.../ABBC../BCC*..', 'AC'],
  fron: ['wall', 'B...../AAC.../ABB*../CCBC..', 'AC'],
  meri: ['wall', 'AB..../AAC.../BBB.../CCC...', 'AC'],
  yayoi: ['wall', '..B.C./AAABBB/DDDCCC', 'AD BD'],
  persian: ['wall', '..CC../.CBC../AAABBB', 'AC'],
  lShape: ['wall', '.BC.../AABCC./ABBC*.'],
  lTurn: ['wall', 'B...../A...../ABC.../ABBC../CCC*..', 'AC'],
  llr: ['wall', 'ABC.../AABB../CCBC..', 'AC'],
  submarine: ['wall', '...C../AB.BCC/AABBC*'],
  cushion: ['wall', 'C...../B...../AAA.../BBB.../CCC...'],
  cushionAndL: ['wall', 'AB..../AAC.C./BBBCC.', 'AC'],
  stairs31: ['run', '.BCD../.ABCD./.ABCD./.ABCD.'],
  stairs22: ['run', '.BCD../.BCD../.ABCD./AABCD.'],
  sandwich211: ['run', '.BCD../.ABCD./ABCD*./ABCD*.'],
  sandwich121: ['run', '.BCD../.ABCD./.ABCD./ABCD*.'],
  sandwich112: ['run', '.BCD../.BCD../AABCD./ABCD*.'],
  yTail: ['gtrTail', 'ABC.../AABCC./BBC**.'],
  cushionTail: ['gtrTail', 'ABC.../AABCCC/BB****'],
  lTail: ['gtrTail', 'ABC.../AABC../BBCC..'],
  stairsTail: ['gtrTail', '..C.../ABC.../AABC../BB*C..'],
  wholeGtr: ['gtrTail', '.....E/ABCDDE/AABCCD/BBCEED', 'CE'],
  avalanche: ['tail', '.....C/.....C/.....B/...CCB/...BBA/...AAA'],
  wedge: ['tail', '.....C/...BBC/...AAB/..ACCB', 'AC']
} satisfies Record<string, [FormKind, string, string?]>;

export type FormName = keyof typeof DRAWINGS;
export const FORM_NAMES = Object.keys(DRAWINGS) as FormName[];

/** One form at one length, in one place. */
export interface Layout {
  name: FormName;
  kind: FormKind;
  mirrored: boolean;
  /** The cells of each letter. The first `links` of them pop, in order. */
  groups: number[][];
  links: number;
  fillers: number[];
  /** Pairs of groups that may not share a colour. */
  differ: number[][];
}

type Point = [column: number, row: number];
interface Shape {
  groups: Point[][];
  fillers: Point[];
}

const LETTERS = 'ABCDE';
const LONGEST_RUN = 6;
const SHIFTS = [-3, -2, -1, 0, 1];

function shapeOf(drawing: string): Shape {
  const grid: readonly string[] = fieldFromSlashes(drawing);
  const pointsOf = (sign: string): Point[] =>
    grid.flatMap((cell, index): Point[] => (cell === sign ? [[columnOf(index), rowOf(index)]] : []));
  return { groups: [...LETTERS].map(pointsOf).filter((group) => group.length), fillers: pointsOf('*') };
}

/** A run, and each longer one: its last link again, a column further on. */
function lengthsOf(shape: Shape): Shape[] {
  const { groups, fillers } = shape;
  if (groups.length === LONGEST_RUN) return [shape];
  const next = (points: Point[]): Point[] => points.map(([column, row]) => [column + 1, row]);
  return [shape, ...lengthsOf({ groups: [...groups, next(groups.at(-1)!)], fillers: next(fillers) })];
}

function layoutsOf(name: FormName): Layout[] {
  const [kind, drawing, alsoDiffer]: [FormKind, string, string?] = DRAWINGS[name];
  const drawn = shapeOf(drawing);
  const shifts = kind === 'run' || kind === 'tail' ? SHIFTS : [0];
  const extraPairs = alsoDiffer?.split(' ').map((pair) => [...pair].map((sign) => LETTERS.indexOf(sign)));

  return (kind === 'run' ? lengthsOf(drawn) : [drawn]).flatMap(({ groups, fillers }) => {
    const differ = [...groups.slice(1).map((_, nth) => [nth, nth + 1]), ...(extraPairs ?? [])];
    // A later letter of under four puyos only holds the others up.
    const links = groups.filter((group, nth) => nth === 0 || group.length > 3).length;
    const fits = (shift: number): boolean =>
      [...groups.flat(), ...fillers].every(([column]) => column + shift >= 1 && column + shift <= COLUMNS);
    return shifts.filter(fits).flatMap((shift) =>
      [false, true].map((mirrored) => {
        const place = (points: Point[]): number[] =>
          points.map(([column, row]) =>
            indexAt(mirrored ? COLUMNS + 1 - column - shift : column + shift, row)
          );
        return { name, kind, mirrored, groups: groups.map(place), links, fillers: place(fillers), differ };
      })
    );
  });
}

/** Every form in every place where it can stand. */
export const LAYOUTS: readonly Layout[] = FORM_NAMES.flatMap(layoutsOf);
