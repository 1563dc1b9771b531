// Frozen: released URLs and stored studies are read with this.

const UNIT = 16;

/** Reads numbers, high bit first, from a string of 16-bit units. It calls `damaged` where the bits make no sense. */
export class BitReader {
  #position = 0;

  constructor(
    private readonly units: string,
    readonly damaged: () => never
  ) {}

  bits(width: number): number {
    if (this.#position + width > this.units.length * UNIT) this.damaged();
    let value = 0;
    for (const end = this.#position + width; this.#position < end; this.#position++)
      value = value * 2 + ((this.units.charCodeAt(this.#position >> 4) >> (15 - (this.#position & 15))) & 1);
    return value;
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  /** Exponential Golomb code: small numbers are short. */
  count(limit: number = 2 ** 30): number {
    let zeros = 0;
    while (!this.flag()) if (++zeros > 30) this.damaged();
    const value = 2 ** zeros + this.bits(zeros) - 1;
    return value <= limit ? value : this.damaged();
  }

  text(limit: number): string {
    const length = this.count(limit);
    if (!length) return '';
    const start = Math.ceil(this.#position / UNIT);
    if (start + length > this.units.length) this.damaged();
    this.#position = (start + length) * UNIT;
    return this.units.slice(start, start + length);
  }

  /** Whether all that is left is the zeros that fill the last unit. */
  atEnd(): boolean {
    const left = this.units.length * UNIT - this.#position;
    return left < UNIT && !(this.units.charCodeAt(this.units.length - 1) % 2 ** left);
  }
}
