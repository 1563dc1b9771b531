/** One of the real game's 65,536 seeds. */
export const randomSeed = (): number => crypto.getRandomValues(new Uint16Array(1))[0];
