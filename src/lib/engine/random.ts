/** The real game's generator. Everything random in the engine comes from a seed through it. */
export class Random {
  constructor(public state: number) {}

  /** A whole number from 0 to n − 1, for n up to 65,536. */
  below(n: number): number {
    this.state = (Math.imul(this.state, 0x5d588b65) + 0x00269ec3) >>> 0;
    return ((this.state >>> 16) * n) >>> 16;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}

/** A generator for seeds that lie close together, whose first draws would otherwise be alike. */
export function scatteredRandom(seed: number): Random {
  const once = Math.imul(seed ^ (seed >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return new Random(twice ^ (twice >>> 16));
}
