import type { English } from './text.ts';

const japanese: English = {
  pages: { editor: 'エディタ', sandbox: 'とこぷよ', train: '練習', versus: '対戦', library: '譜面集' },
  navigation: 'ページ',
  settings: '設定',
  keys: 'キー操作',
  listKeys: 'キー操作の一覧',
  language: '言語',
  theme: 'テーマ',
  themes: { auto: '端末に合わせる', light: 'ライト', dark: 'ダーク' },
  autoLanguage: 'ブラウザに合わせる',
  updateReady: '新しいバージョンがあります。更新しても作業内容は残ります。',
  update: '更新',
  notFound: 'このアドレスにページはありません。',
  newerStored:
    '練習の記録・設定・対戦のいずれかが新しいバージョンの Rensa Lab で保存されています。更新するまで、その変更は保存されません。',
  cannotSave:
    'ブラウザの保存領域がいっぱいか無効なため、保存できません。URL をコピーして作業を残してください。'
};
export default japanese;
