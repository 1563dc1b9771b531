import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    pages: {
      editor: 'Editor',
      sandbox: 'Sandbox',
      train: 'Train',
      versus: 'Versus',
      match: 'Match',
      library: 'Library'
    },
    navigation: 'Pages',
    settings: 'Settings',
    keys: 'Keys',
    listKeys: 'List the keys',
    updateReady: 'A new version is ready. Your work is kept when you update.',
    update: 'Update',
    notFound: 'There is no page at this address.',
    newerStored:
      'Your progress, settings or match were saved by a newer version of Rensa Lab. Changes to them are not saved until you update.',
    unsaved: { saving: 'Saving', failed: 'Not saved' }
  },
  {
    pages: {
      editor: 'エディタ',
      sandbox: 'とこぷよ',
      train: '練習',
      versus: '対戦',
      match: '検討',
      library: '譜面集'
    },
    navigation: 'ページ',
    settings: '設定',
    keys: 'キー操作',
    listKeys: 'キー操作の一覧',
    updateReady: '新しいバージョンがあります。更新しても作業内容は残ります。',
    update: '更新',
    notFound: 'このアドレスにページはありません。',
    newerStored:
      '練習の記録・設定・対戦のいずれかが新しいバージョンの Rensa Lab で保存されています。更新するまで、その変更は保存されません。',
    unsaved: { saving: '保存中', failed: '未保存' }
  }
);
