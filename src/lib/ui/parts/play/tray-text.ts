import { figure, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    waiting: (ojama: number): string => `${figure(ojama)} ojama waiting`
  },
  {
    waiting: (ojama) => `予告おじゃま${figure(ojama)}個`
  }
);
