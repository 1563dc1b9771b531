export type KeyHelp = [keys: string[], does: string][];

/** What the open page tells the shell around it. */
export const pageInfo: { keys: KeyHelp; midGame: boolean } = $state({ keys: [], midGame: false });
