import { cleanup, fireEvent, render, screen } from '@testing-library/svelte';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import Note from '$lib/ui/parts/notes/Note.svelte';
import RichNote from '$lib/ui/parts/notes/RichNote.svelte';

function drawn(text, onpoint = () => {}) {
  cleanup();
  return render(RichNote, { text, onpoint }).container;
}
const texts = (note, selector) => [...note.querySelectorAll(selector)].map((node) => node.textContent);

test('a note is plain text until its markup has loaded', async () => {
  render(Note, { text: 'a **b**', onpoint() {} });
  expect(screen.getByTestId('note')).toHaveTextContent('a **b**');
  await vi.waitFor(() => expect(texts(document, 'strong')).toEqual(['b']), 30_000);
});

test.each([
  ['*a* and _b_', 'em', ['a', 'b']],
  ['これは**「GTR」**です', 'strong', ['「GTR」']],
  ['＊＊折り返し＊＊を組む', 'strong', ['折り返し']],
  ['Tails:\n- one\n- two', 'ul li', ['one', 'two']],
  ['3. one\n7. two', 'ol li[value="7"]', ['two']],
  ['詳細はhttps://example.com/a_b_c?d=1&e=2。次へ', 'a', ['https://example.com/a_b_c?d=1&e=2']],
  ['(see https://example.com/a_(b)).', 'a', ['https://example.com/a_(b)']],
  [
    '[https://example.com/a[0]] and [https://example.com/b]',
    'a',
    ['https://example.com/a[0]', 'https://example.com/b']
  ],
  [
    'https://example.com/a[3,2] https://example.com/b[link 2]',
    'a, button',
    ['https://example.com/a', '3,2', 'https://example.com/b', 'link 2']
  ],
  ['_see https://example.com/a_ too_', 'em', ['see https://example.com/a_ too']],
  ['*https://example.com/a*b* ok', 'em a', ['https://example.com/a*b']],
  ['*the row ___RG_* and _GTR_ and _A tail_', 'em', ['the row ___RG_', 'GTR', 'A tail']],
  ['_under RRG___ lies_ __more__', 'em, strong', ['under RRG___ lies', 'more']],
  ['[GTR](https://example.com/)', 'a[href="https://example.com/"]', ['GTR']]
])('%j has %s', (text, selector, expected) => {
  expect(texts(drawn(text), selector)).toEqual(expected);
});

test.each([
  '<b onclick="x()">b</b><script>x()</script>',
  '[a](javascript:x()) [b](http://example.com) http://example.com',
  '![a](https://example.com/a.png)',
  '&amp; &#60; \\ `a` ~~b~~',
  '# a\n> b\n[c]: d',
  '___RG_',
  '__RG__ _RG_ __rg__. _AABC_ __赤緑__ __🔴🟢__',
  '形は___RG_/__RRG_です',
  '10*4*(8+2)*3 and snake_case_name',
  '[7,1] [1,14] [link 0] [1,1 2] 「2連鎖」'
])('%j stays as typed', (text) => {
  const note = drawn(text);
  expect(note.textContent).toBe(text);
  expect(note.querySelector(':scope :not(p)')).toBeNull();
});

test.each([
  ...['[3,2]', '[ 3, 2 ]', '「３、２」', '［３，２］', '【3列目2段目】'].map((text) => [
    text,
    { cells: [8] }
  ]),
  ...['[link 2]', '[Link2]', '「ｌｉｎｋ　２」', '「リンク２」', '「2連鎖目」'].map((text) => [
    text,
    { link: 2 }
  ])
])('%s points on focus and on a tap, until it is left', async (text, target) => {
  const onpoint = vi.fn();
  const button = drawn(`see ${text}.`, onpoint).querySelector('button');
  for (const event of ['focus', 'click']) {
    await fireEvent[event](button);
    expect(onpoint).toHaveBeenLastCalledWith(target);
    await fireEvent.blur(button);
    expect(onpoint).toHaveBeenLastCalledWith();
  }
});

const spelt = (signs, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...signs), minLength, maxLength });

test('any rows of a field stay as typed', () => {
  const rows = fc.array(spelt('____.RGBYO', 6, 6), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(rows, fc.constantFrom('\n', '/', ' ', '、'), (field, between) => {
      const note = drawn(field.join(between));
      expect(note.textContent).toBe(field.join(between));
      expect(note.querySelector('em, strong')).toBeNull();
    }),
    { numRuns: 100, seed: 27 }
  );
});

test('any puyop URL is one whole link, whatever stands around it', () => {
  const around = fc.constantFrom(
    ['', ''],
    ['see ', '.'],
    ['(', ')'],
    ['譜は', 'です'],
    ['*', '*'],
    ['_a ', ' b_']
  );
  fc.assert(
    fc.property(spelt('_[]1aZ', 1, 12), around, (digits, [before, after]) => {
      const url = `https://www.puyop.com/s/${digits}`;
      const links = drawn(before + url + after).querySelectorAll('a');
      expect([...links].map((link) => link.getAttribute('href'))).toEqual([url]);
    }),
    { numRuns: 100, seed: 27, examples: [['_1a[b]c', ['', '']]] }
  );
});

test.each(['- ', '*', '_', 'https://a]', '*a ', '[', '**a _'])('the longest note of %j is drawn', (unit) => {
  expect(drawn(`${unit.repeat(3999 / unit.length)}z`).textContent).toContain('z');
});

test('no note yields another element, an unsafe address, or loses text', () => {
  const syntax = [
    '*',
    '**',
    '_',
    '\n',
    '\n\n',
    ' ',
    '    ',
    '\t',
    '- ',
    '\n- ',
    '\n1. ',
    '[',
    ']',
    '(',
    ')',
    '!',
    '\\'
  ];
  const others = [
    '<img src=x>',
    '<',
    '>',
    '`',
    '#',
    '---',
    '&lt;',
    '|',
    '[x] ',
    '。',
    '「',
    'あ',
    'word',
    '[3,2]'
  ];
  const urls = ['https://a.example/', 'http://b.example', '[c](javascript:d)', '[e]: f'];
  const anyNote = fc.array(
    fc.oneof(fc.constantFrom(...syntax, ...others, ...urls), fc.string({ maxLength: 2 })),
    {
      maxLength: 25,
      size: 'max'
    }
  );
  // What markup may use up. An address behind a label is checked with the other examples.
  const kept = (text) => text.replace(/[\s*_\-+[\]「\d.)]/g, '');
  fc.assert(
    fc.property(anyNote, (parts) => {
      const text = parts.join('');
      fc.pre(!/\]\(\s*<?https:/.test(text));
      const note = drawn(text);
      for (const element of note.querySelectorAll('*'))
        expect(element.tagName).toMatch(/^(P|EM|STRONG|UL|OL|LI|A|BUTTON)$/);
      for (const link of note.querySelectorAll('a')) expect(link.getAttribute('href')).toMatch(/^https:\/\//);
      expect(kept(note.textContent)).toBe(kept(text));
    }),
    { numRuns: 300, seed: 13 }
  );
});
