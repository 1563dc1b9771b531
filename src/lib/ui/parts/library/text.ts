import { figure, plural, translations } from '$lib/platform/i18n.ts';

const studies = (count: number): string => plural(count, 'study', 'studies');

export const t = translations(
  {
    library: 'Library',
    search: 'Search titles and tags',
    sort: 'Sort',
    orders: { newest: 'Newest', oldest: 'Oldest', title: 'Title', links: 'Chain length', score: 'Score' },
    count: studies,
    moves: (count: number): string => plural(count, 'move'),
    empty: 'Nothing is saved yet. Choose Save in the editor or the sandbox, and the study appears here.',
    toEditor: 'Open the editor',
    noMatch: 'No study matches.',
    tags: 'Tags, with commas between',
    saveTitle: 'Save to the library',
    saveNew: 'Save as new',
    replace: (title: string): string => `Replace “${title}”`,
    saved: 'Saved to the library.',
    show: 'Show',
    rename: 'Rename',
    duplicate: 'Duplicate',
    delete: 'Delete',
    copyOf: (title: string): string => `${title} (copy)`,
    deleted: (title: string): string => `Deleted “${title}”.`,
    conflict: 'Another tab has changed this study, so it was left as that tab saved it.',
    cannotSave:
      'This browser’s storage is full or blocked, so nothing was saved. Copy the URL to keep your work.',
    cannotRead:
      'This browser’s storage is blocked, so the library cannot open or save. Share by URL instead.',
    damaged: (count: number): string =>
      `Set aside: ${plural(count, 'damaged record')}. They are kept, and go into backups.`,
    downloadDamaged: 'Download them',
    backUp: 'Back up',
    restore: 'Restore',
    restoring: 'Restoring',
    kept: 'Studies live in this browser only. A backup also holds your settings and training progress.',
    tooBigToRestore:
      'This backup is over 50 MB, which is more than Restore accepts. Delete some studies and back up again.',
    restored: (added: number, known: number, damaged: number): string =>
      `Restored ${studies(added)}; ${figure(known)} already here.${damaged ? ` ${plural(damaged, 'damaged record')} set aside.` : ''}`
  },
  {
    library: '譜面集',
    search: 'タイトルやタグで検索',
    sort: '並び順',
    orders: { newest: '新しい順', oldest: '古い順', title: 'タイトル順', links: '連鎖数順', score: '得点順' },
    count: (count) => `${figure(count)}件`,
    moves: (count) => `${figure(count)}手`,
    empty: 'まだ何も保存されていません。エディタやとこぷよで「保存」を選ぶと、ここに並びます。',
    toEditor: 'エディタを開く',
    noMatch: '一致する譜がありません。',
    tags: 'タグ（カンマ区切り）',
    saveTitle: '譜面集に保存',
    saveNew: '新しく保存',
    replace: (title) => `「${title}」を上書き`,
    saved: '譜面集に保存しました。',
    show: '見る',
    rename: '名前を変更',
    duplicate: '複製',
    delete: '削除',
    copyOf: (title) => `${title}（コピー）`,
    deleted: (title) => `「${title}」を削除しました。`,
    conflict: 'この譜は別のタブで変更されたため、そのタブの内容のままにしました。',
    cannotSave:
      'ブラウザの保存領域がいっぱいか無効なため、保存できませんでした。URL をコピーして残してください。',
    cannotRead:
      'ブラウザの保存領域が無効なため、譜面集を開くことも保存することもできません。URL で共有してください。',
    damaged: (count) =>
      `壊れた記録${figure(count)}件を別にしました。消さずに残し、バックアップにも含めます。`,
    downloadDamaged: 'ダウンロード',
    backUp: 'バックアップ',
    restore: '復元',
    restoring: '復元中',
    kept: '保存した譜は、このブラウザにだけ保存されます。バックアップには設定と練習の記録も入ります。',
    tooBigToRestore: 'バックアップが復元の上限 50 MB を超えています。譜を減らして取り直してください。',
    restored: (added, known, damaged) =>
      `${figure(added)}件を復元しました（保存済み${figure(known)}件）。${damaged ? `壊れた記録${figure(damaged)}件は別にしました。` : ''}`
  }
);
