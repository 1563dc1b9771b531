import { damaged, refuse } from './problems.ts';

/** The version that is written. Every earlier one stays readable. */
export const VERSION = 2;

export const BASE_62 = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const CHECKSUM_LENGTH = 6;

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** CRC-32 in base 62, so that sealed text ends in a letter or digit. */
export function checksum(text: string): string {
  let crc = ~0;
  for (let at = 0; at < text.length; at++) {
    crc ^= text.charCodeAt(at);
    crc = (crc >>> 8) ^ CRC_OF_BYTE[crc & 255];
  }
  let digits = '';
  for (let left = ~crc >>> 0; digits.length < CHECKSUM_LENGTH; left = Math.floor(left / 62))
    digits = BASE_62[left % 62] + digits;
  return digits;
}

/** Puts a format's letter and version before the body, and a checksum after it. */
export function seal(format: string, body: string): string {
  const text = `${format}${VERSION}-${body}`;
  return text + checksum(text);
}

export function unseal(format: string, sealed: string): { version: number; body: string } {
  const text = sealed.slice(0, -CHECKSUM_LENGTH);
  const head = /^([a-z])([1-9]\d*)-/.exec(text);
  if (head?.[1] !== format || !/^[\w-]+$/.test(text) || text + checksum(text) !== sealed) return damaged();
  const version = Number(head[2]);
  if (version > VERSION) refuse('newerVersion');
  return { version, body: text.slice(head[0].length) };
}
