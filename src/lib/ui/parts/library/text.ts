import { figure, language, plural, translations } from '$lib/platform/language/i18n.ts';
import { BIN_DAYS } from '$lib/platform/storage/library/bin.ts';
import { MOST_RECENT } from '$lib/platform/storage/recent.ts';

export const dateAndTime = (time: number, timeStyle: 'short' | 'medium' = 'short'): string =>
  new Date(time).toLocaleString(language(), { dateStyle: 'medium', timeStyle });

const studies = (count: number): string => plural(count, 'study', 'studies');

export const t = translations(
  {
    library: 'Library',
    shelves: { saved: 'Saved', recent: 'Recent', bin: 'Bin' },
    about: {
      recent: `Each study that you change is kept here by itself. Beyond ${MOST_RECENT} the oldest move to the bin, games first.`,
      bin: `Deleted and replaced studies wait here for ${BIN_DAYS} days.`
    },
    none: { recent: 'You have not changed a study yet.', bin: 'The bin is empty.' },
    version: (place: number, count: number, parts: string[]): string =>
      `Version ${place} of ${count}: ${parts.length ? `differs in ${parts.slice(0, 2).join(', ')}${parts.length > 2 ? '…' : ''}` : 'same content'}`,
    differences: {
      chapters: 'chapters',
      title: 'title',
      field: 'field',
      pairs: 'pairs',
      moves: 'moves',
      notes: 'notes',
      marks: 'marks',
      rules: 'rules',
      task: 'task',
      details: 'details'
    },
    remove: 'Move to the bin',
    putBack: 'Put back',
    causes: { deleted: 'Deleted', replaced: 'Replaced', removed: 'From Recent' },
    daysLeft: (count: number): string => `${plural(count, 'day')} left`,
    wasPutBack: (title: string): string => `Put back “${title}”.`,
    emptyBin: 'Empty the bin',
    emptyWarning: (count: number): string => `This deletes ${studies(count)} for good.`,
    deleteForGood: 'Delete for good',
    savedBeside: 'Another tab has changed this study, so yours was saved beside it. Both are in the library.',
    newer: (count: number): string =>
      `Made by a newer Rensa Lab, and left untouched: ${plural(count, 'record')}. Reload the page to update.`,
    newerLibrary:
      'A newer Rensa Lab has taken over this library, so nothing was changed. Reload the page to update.',
    persistent: 'Persistent storage is granted.',
    notPersistent: 'Persistent storage is not granted, so the browser may clear them.',
    lastBackup: (time: string): string => `Last backup: ${time}.`,
    noBackup: 'No backup has been made.',
    restoredOthers: (recent: number, bin: number): string =>
      ` Added ${figure(recent)} to Recent and ${figure(bin)} to the bin.`,
    restoredBeside: (count: number): string =>
      ` ${studies(count)} differed from yours, so both versions are kept.`,
    restoredForms: (count: number): string => ` Added ${plural(count, 'form')}.`,
    restoredNewer: (count: number): string => ` Kept for a newer Rensa Lab: ${plural(count, 'record')}.`,
    parts: {
      forms: 'forms',
      progress: 'training progress',
      settings: 'settings',
      others: 'Recent list and bin'
    },
    causesOfLoss: {
      newer: 'a newer Rensa Lab is needed',
      damaged: 'that part is damaged',
      failed: 'this browser’s storage is full or blocked'
    },
    notKept: (part: string, cause: string): string => `The backup’s ${part} could not be kept: ${cause}. `,
    search: 'Search titles and tags',
    sort: 'Sort',
    orders: { newest: 'Newest', oldest: 'Oldest', title: 'Title', links: 'Chain length', score: 'Score' },
    count: studies,
    chapters: (count: number): string => plural(count, 'chapter'),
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
      'This browser’s storage is full or blocked, so nothing was saved. Share gives your work as a URL or a file.',
    cannotRead:
      'This browser’s storage is blocked, so the library cannot open or save. Share by URL instead.',
    damaged: (count: number): string =>
      `Set aside: ${plural(count, 'damaged record')}. They are kept, and go into backups.`,
    downloadDamaged: 'Download them',
    backUp: 'Back up',
    restore: 'Restore',
    restoring: 'Restoring',
    kept: 'Studies live in this browser only.',
    incomplete: 'Some of this browser’s storage could not be read, so the backup leaves it out.',
    tooBigToRestore:
      'This backup is over 50 MB, which is more than Restore accepts. Delete some studies, empty the bin and back up again.',
    restored: (added: number, known: number, damaged: number): string =>
      `Restored ${studies(added)}; ${figure(known)} already here.${damaged ? ` ${plural(damaged, 'damaged record')} set aside.` : ''}`
  },
  {
    library: '譜面集',
    shelves: { saved: '保存済み', recent: '最近', bin: 'ごみ箱' },
    about: {
      recent: `変更した譜は自動でここに残ります。${MOST_RECENT}件を超えると、とこぷよや対戦の古い記録から順にごみ箱へ移ります。`,
      bin: `削除や上書きをした譜は、${BIN_DAYS}日間ここに残ります。`
    },
    none: { recent: '変更した譜はまだありません。', bin: 'ごみ箱は空です。' },
    version: (place, count, parts) =>
      `版 ${place}/${count}：${parts.length ? `${parts.slice(0, 2).join('・')}${parts.length > 2 ? 'など' : ''}が違います` : '内容は同じです'}`,
    differences: {
      chapters: '章',
      title: 'タイトル',
      field: '盤面',
      pairs: 'ツモ',
      moves: '手順',
      notes: 'メモ',
      marks: 'マーク',
      rules: 'ルール',
      task: '課題',
      details: '細部'
    },
    remove: 'ごみ箱に移す',
    putBack: '戻す',
    causes: { deleted: '削除', replaced: '上書き', removed: '「最近」から' },
    daysLeft: (count) => `あと${count}日`,
    wasPutBack: (title) => `「${title}」を戻しました。`,
    emptyBin: 'ごみ箱を空にする',
    emptyWarning: (count) => `${figure(count)}件の譜を完全に削除します。元には戻せません。`,
    deleteForGood: '完全に削除',
    savedBeside: 'この譜は別のタブで変更されていたため、別の譜として保存しました。どちらも譜面集にあります。',
    newer: (count) =>
      `新しい Rensa Lab で作られた記録${figure(count)}件は、そのまま残しています。再読み込みして更新してください。`,
    newerLibrary:
      'この譜面集は新しい Rensa Lab のものなので、何も変更していません。再読み込みして更新してください。',
    persistent: '永続ストレージは許可されています。',
    notPersistent: '永続ストレージが未許可のため、ブラウザに消されることがあります。',
    lastBackup: (time) => `最後のバックアップ：${time}`,
    noBackup: 'バックアップはまだありません。',
    restoredOthers: (recent, bin) =>
      `「最近」に${figure(recent)}件、ごみ箱に${figure(bin)}件を追加しました。`,
    restoredBeside: (count) => `${figure(count)}件は手元の譜と内容が違うため、両方を残しました。`,
    restoredForms: (count) => `自分の形を${figure(count)}件追加しました。`,
    restoredNewer: (count) => `新しい Rensa Lab の記録${figure(count)}件は、そのまま残しました。`,
    parts: { forms: '自分の形', progress: '練習の記録', settings: '設定', others: '「最近」とごみ箱' },
    causesOfLoss: {
      newer: '新しい Rensa Lab が必要です',
      damaged: 'その部分が壊れています',
      failed: 'ブラウザの保存領域がいっぱいか無効です'
    },
    notKept: (part, cause) => `バックアップの${part}は復元できませんでした（${cause}）。`,
    search: 'タイトルやタグで検索',
    sort: '並び順',
    orders: { newest: '新しい順', oldest: '古い順', title: 'タイトル順', links: '連鎖数順', score: '得点順' },
    count: (count) => `${figure(count)}件`,
    chapters: (count) => `全${count}章`,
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
      'ブラウザの保存領域がいっぱいか無効なため、保存できませんでした。「共有」から URL かファイルで残してください。',
    cannotRead:
      'ブラウザの保存領域が無効なため、譜面集を開くことも保存することもできません。URL で共有してください。',
    damaged: (count) =>
      `壊れた記録${figure(count)}件を別にしました。消さずに残し、バックアップにも含めます。`,
    downloadDamaged: 'ダウンロード',
    backUp: 'バックアップ',
    restore: '復元',
    restoring: '復元中',
    kept: '譜はこのブラウザにだけ保存されます。',
    incomplete: 'ブラウザの保存領域の一部を読めなかったため、その分はバックアップに含まれていません。',
    tooBigToRestore:
      'バックアップが復元の上限 50 MB を超えています。譜を減らし、ごみ箱を空にして取り直してください。',
    restored: (added, known, damaged) =>
      `${figure(added)}件を復元しました（保存済み${figure(known)}件）。${damaged ? `壊れた記録${figure(damaged)}件は別にしました。` : ''}`
  }
);
