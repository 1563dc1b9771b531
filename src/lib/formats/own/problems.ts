import { refusing, type Refuse } from '../result.ts';

/** The ways that our own formats can fail. They stand apart because every page loads them. */
export const OWN_PROBLEMS = {
  urlTooLong: (p: { limit: number }) => `This URL is longer than ${p.limit.toLocaleString('en')} characters.`,
  urlDamaged: () => 'This URL was cut short or altered, so it was not opened. Ask for the whole URL again.',
  newerVersion: () => 'This was made by a newer Rensa Lab. Reload the page to update, then try again.',
  tooBigForUrl: () => 'This study is too large for a URL. Shorten its notes or delete some lines.',
  invalidStudy: (p: { part: string }) => `This study’s ${p.part} is not valid.`
};

export const refuse: Refuse<typeof OWN_PROBLEMS> = refusing(OWN_PROBLEMS);

export const damaged = (): never => refuse('urlDamaged');
