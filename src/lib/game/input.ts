export const BUTTONS = ['left', 'right', 'down', 'turnLeft', 'turnRight'] as const;
export type Button = (typeof BUTTONS)[number];

/** What is held during one frame. `column` is where a mouse or finger points. */
export type Input = { readonly [button in Button]?: boolean } & { readonly column?: number };

/** A player's own settings. Times are in frames. */
export interface Handling {
  repeatDelay: number;
  repeatEvery: number;
  onePressQuickTurn: boolean;
}

export const DEFAULT_HANDLING: Handling = { repeatDelay: 8, repeatEvery: 2, onePressQuickTurn: false };
