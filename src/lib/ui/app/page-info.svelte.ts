export type KeyHelp = [keys: string[], does: string][];
/** A page may leave its keys' words to load when they are asked for. */
export type PageKeys = KeyHelp | (() => Promise<KeyHelp>);

/** What the open page tells the shell around it. */
export const pageInfo: { keys: PageKeys; midGame: boolean } = $state({ keys: [], midGame: false });
