/** One of the real game's 65,536 seeds. */
export const randomSeed = (): number => crypto.getRandomValues(new Uint16Array(1))[0];

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
