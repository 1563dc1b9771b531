import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    player: (number: number): string => `Player ${number}`,
    timeline: 'Timeline'
  },
  {
    player: (number) => `${number}P`,
    timeline: 'タイムライン'
  }
);
