export interface Size {
  columns: number;
  /** The visible ones. */
  rows: number;
  /** Rows above those, where a puyo falls but touches nothing. */
  hidden: 1 | 2;
}

/** Rules, or whatever else has a size. It is left out where it is the standard one. */
export interface Sized {
  size?: Size;
}

export const STANDARD_SIZE: Size = Object.freeze({ columns: 6, rows: 12, hidden: 1 });

export const SIZE_LIMITS = {
  columns: { least: 3, most: 16 },
  rows: { least: 6, most: 26 },
  hidden: { least: 1, most: 2 }
} as const;

/** The games' own: Mini Puyo has small puyos, so many fit, and Mega Puyo has large ones. */
export const NAMED_SIZES: Record<'standard' | 'mini' | 'mega', Size> = {
  standard: STANDARD_SIZE,
  mini: { columns: 10, rows: 18, hidden: 1 },
  mega: { columns: 3, rows: 6, hidden: 1 }
};

const PARTS = ['columns', 'rows', 'hidden'] as const;

export const sizeOf = ({ size = STANDARD_SIZE }: Sized): Size => size;
export const sameSize = (a: Size, b: Size): boolean => PARTS.every((part) => a[part] === b[part]);
export const isStandard = ({ size }: Sized): boolean => !size || sameSize(size, STANDARD_SIZE);

export const isSize = (size: Size): boolean =>
  PARTS.every((part) => {
    const { least, most } = SIZE_LIMITS[part];
    return Number.isInteger(size[part]) && size[part] >= least && size[part] <= most;
  });

export function withSize<Whole extends Sized>(rules: Whole, size: Size): Whole {
  if (sameSize(sizeOf(rules), size)) return rules;
  const { columns, rows, hidden } = size;
  const sized: Whole = { ...rules, size: { columns, rows, hidden } };
  if (isStandard(sized)) delete sized.size;
  return sized;
}
