export const DRILL_KINDS = ['trigger', 'length', 'score', 'ojama'] as const;
/** How many pairs a drill's chain is built from. */
export const DRILL_SIZES = { short: [6, 9], medium: [11, 16], long: [19, 28] } as const;

export type DrillKind = (typeof DRILL_KINDS)[number];
export type DrillSize = keyof typeof DRILL_SIZES;

/** In these the field is hidden after a few seconds. */
export const isReading = (kind: DrillKind): boolean => kind === 'trigger' || kind === 'length';
