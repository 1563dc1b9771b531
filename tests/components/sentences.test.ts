import { expect, test } from 'vitest';
import { sentences } from '../../src/lib/platform/language/i18n.ts';
import { languageChoice } from '../../src/lib/platform/language/language-choice.svelte.ts';

test.each([
  ['en', ['One.', 0, '', false, undefined, 'Two.'], 'One. Two.'],
  ['ja', ['一。', 0, '', false, undefined, '二。'], '一。二。']
])('sentences are joined as %s joins them', (language, parts, joined) => {
  languageChoice.source = { language };
  expect(sentences(...parts)).toBe(joined);
});
