import { expect, test, vi } from 'vitest';
import { readTextFile } from '../../../src/lib/platform/files.ts';

const TEXT = '\u3000階段 🔴\n赤緑・・RG';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with its mark', Buffer.from(`\ufeff${TEXT}`), TEXT],
  ['UTF-8 that is also valid Shift JIS', Buffer.from('赤緑'), '赤緑'],
  ['little-endian UTF-16', utf16(`\ufeff${TEXT}`), TEXT],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16(), TEXT],
  ['Shift JIS', Buffer.from('90d497ce814581455247', 'hex'), '赤緑・・RG'],
  ['Shift JIS with only half-width signs', Buffer.from('5247a5a5a5a5', 'hex'), 'RG････'],
  ['an empty file', Buffer.from(''), '']
])('reads %s', async (_, bytes, text) => {
  expect(await readTextFile(new Blob([bytes]))).toBe(text);
});

test('a picture keeps the zero bytes by which it is told from text', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  expect(await readTextFile(new Blob([png]))).toContain('\0');
});

test('a file waits for a decoder that cannot be fetched, and is not called unreadable', async () => {
  const fetched = vi.fn(() => vi.importActual('encoding-japanese'));
  fetched.mockRejectedValueOnce(new Error('offline'));
  vi.doMock('encoding-japanese', fetched);
  expect(await readTextFile(new Blob(['\ufeff連鎖']))).toBe('連鎖');
  expect(fetched).toHaveBeenCalledTimes(2);
  vi.doUnmock('encoding-japanese');
});
