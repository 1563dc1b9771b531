import { translations } from '$lib/platform/language/i18n.ts';

const english = {
  next: 'Next',
  nextChapter: 'Next chapter',
  end: 'The end',
  back: 'Back',
  chapters: 'Chapters',
  chapter: (n: number): string => `Chapter ${n}`,
  edit: 'Edit a copy',
  practise: 'Practise from here',
  pairs: 'Next',
  move: (n: number): string => `Move ${n}`,
  otherLine: (n: number): string => `Other line ${n}`,
  ask: 'Where does this pair go?',
  place: 'Place',
  left: 'Move left',
  right: 'Move right',
  turn: 'Turn',
  giveUp: 'Show the answer',
  verdicts: { right: 'That’s it!', wrong: 'Not there. Try again.', shown: 'This is the answer.' },
  missing: 'This address holds no study. A whole one goes on after “/view/#”.',
  example: 'Read an example'
};
export type English = typeof english;

export const t = translations(english, () => import('./text.ja.ts'));
