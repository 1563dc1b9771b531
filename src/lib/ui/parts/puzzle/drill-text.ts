import { figure, translations } from '$lib/platform/language/i18n.ts';

export const drillText = translations(
  {
    size: 'Chains',
    sizes: { short: 'Short', medium: 'Medium', long: 'Long' },
    tally: (right: number, all: number): string => `${figure(right)} of ${figure(all)} right`
  },
  {
    size: '連鎖の長さ',
    sizes: { short: '短い', medium: 'ふつう', long: '長い' },
    tally: (right, all) => `${figure(all)}問中${figure(right)}問正解`
  }
);
