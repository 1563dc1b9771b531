import { refuse } from '../problems.ts';

// lz-string spends about 21 bits on each new UTF-16 unit, whatever its value, so every unit is filled.
const UNIT = 16;

/** Packs numbers, high bit first, into a string. `part` names what is being written, should it not fit. */
export class BitWriter {
  part = 'data';
  #units = '';
  #pending = 0;
  #used = 0;

  bits(value: number, width: number): void {
    if (!Number.isInteger(value) || value < 0 || value >= 2 ** width)
      refuse('invalidStudy', { part: this.part });
    for (let bit = width - 1; bit >= 0; bit--) {
      this.#pending = (this.#pending << 1) | ((value >>> bit) & 1);
      if (++this.#used < UNIT) continue;
      this.#units += String.fromCharCode(this.#pending);
      this.#pending = this.#used = 0;
    }
  }

  flag(value: unknown): boolean {
    this.bits(value ? 1 : 0, 1);
    return Boolean(value);
  }

  /** Exponential Golomb code: small numbers are short. */
  count(value: number): void {
    const width = 32 - Math.clz32(value + 1);
    this.bits(0, width - 1);
    this.bits(value + 1, width);
  }

  /** Text starts on a unit boundary, where lz-string can find its repeats. */
  text(value: string, limit: number): void {
    if (value.length > limit) refuse('invalidStudy', { part: this.part });
    this.count(value.length);
    if (value) this.#units = this.finish() + value;
  }

  finish(): string {
    if (this.#used) this.bits(0, UNIT - this.#used);
    return this.#units;
  }
}

export const damaged = (): never => refuse('urlDamaged');

export class BitReader {
  #position = 0;

  constructor(private readonly units: string) {}

  bits(width: number): number {
    if (this.#position + width > this.units.length * UNIT) damaged();
    let value = 0;
    for (const end = this.#position + width; this.#position < end; this.#position++)
      value = value * 2 + ((this.units.charCodeAt(this.#position >> 4) >> (15 - (this.#position & 15))) & 1);
    return value;
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  oneOf<T>(choices: readonly T[], width: number): T {
    return choices[this.bits(width)] ?? damaged();
  }

  count(limit: number = 2 ** 30): number {
    let zeros = 0;
    while (!this.flag()) if (++zeros > 30) damaged();
    const value = 2 ** zeros + this.bits(zeros) - 1;
    return value <= limit ? value : damaged();
  }

  text(limit: number): string {
    const length = this.count(limit);
    if (!length) return '';
    const start = Math.ceil(this.#position / UNIT);
    if (start + length > this.units.length) damaged();
    this.#position = (start + length) * UNIT;
    return this.units.slice(start, start + length);
  }

  finish(): void {
    if (Math.ceil(this.#position / UNIT) !== this.units.length) damaged();
  }
}
