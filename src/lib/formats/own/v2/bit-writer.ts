import { refuse } from '../problems.ts';

// lz-string spends about 21 bits on each new UTF-16 unit, whatever its value, so every unit is filled.
const UNIT = 16;

/** Packs what a BitReader reads. `part` names what is being written, should it not fit. */
export class BitWriter {
  part = 'data';
  #units = '';
  #pending = 0;
  #used = 0;

  invalid(): never {
    return refuse('invalidStudy', { part: this.part });
  }

  bits(value: number, width: number): void {
    if (!Number.isInteger(value) || value < 0 || value >= 2 ** width) this.invalid();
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

  oneOf<T>(table: readonly T[], value: T, width: number): void {
    this.bits(table.indexOf(value), width);
  }

  count(value: number, limit: number = 2 ** 30): void {
    if (value < 0 || value > limit) this.invalid();
    const width = 32 - Math.clz32(value + 1);
    this.bits(0, width - 1);
    this.bits(value + 1, width);
  }

  /** Text starts on a unit boundary, where lz-string can find its repeats. */
  text(value: string, limit: number): void {
    this.count(value.length, limit);
    if (value) this.#units = this.finish() + value;
  }

  finish(): string {
    if (this.#used) this.bits(0, UNIT - this.#used);
    return this.#units;
  }
}
