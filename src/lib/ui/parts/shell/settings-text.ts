import { translations } from '$lib/platform/language/i18n.ts';

export const settingsText = translations(
  {
    language: 'Language',
    theme: 'Theme',
    themes: { auto: 'Follow the device', light: 'Light', dark: 'Dark' },
    autoLanguage: 'Follow the browser'
  },
  {
    language: '言語',
    theme: 'テーマ',
    themes: { auto: '端末に合わせる', light: 'ライト', dark: 'ダーク' },
    autoLanguage: 'ブラウザに合わせる'
  }
);
