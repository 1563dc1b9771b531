import { translations } from '$lib/platform/language/i18n.ts';

const english = {
  pages: { editor: 'Editor', sandbox: 'Sandbox', train: 'Train', versus: 'Versus', library: 'Library' },
  navigation: 'Pages',
  settings: 'Settings',
  keys: 'Keys',
  listKeys: 'List the keys',
  language: 'Language',
  theme: 'Theme',
  themes: { auto: 'Follow the device', light: 'Light', dark: 'Dark' },
  autoLanguage: 'Follow the browser',
  updateReady: 'A new version is ready. Your work is kept when you update.',
  update: 'Update',
  notFound: 'There is no page at this address.',
  newerStored:
    'Your progress, settings or match were saved by a newer version of Rensa Lab. Changes to them are not saved until you update.',
  cannotSave:
    'This browser’s storage is full or blocked, so Rensa Lab cannot save. Copy the URL to keep your work.'
};
export type English = typeof english;

export const t = translations(english, () => import('./text.ja.ts'));
