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

test.each(['- ', '*', '*a ', '[', '**a _'])('the longest note of %j is drawn', (unit) => {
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
