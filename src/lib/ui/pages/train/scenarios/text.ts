import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    grade: (grade: number): string => `Grade ${grade}`,
    next: 'Next scenario',
    finding: 'The rival is playing games to find a new scenario.',
    saved: 'Saved scenario',
    unreadable: 'This address holds no scenario. It may have been cut short.'
  },
  {
    grade: (grade) => `難度${grade}`,
    next: '次の問題',
    finding: 'ライバルの対局から、新しい問題を探しています。',
    saved: '保存した問題',
    unreadable: 'このアドレスから問題を読めませんでした。途中で切れているかもしれません。'
  }
);
