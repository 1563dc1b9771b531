import { plural, translations } from '$lib/platform/language/i18n.ts';

/** What is said about opening and saving a study. The viewer does neither. */
export const noticeText = translations(
  {
    opened: 'Opened.',
    rowsRead: (rows: number): string => `Read ${plural(rows, 'row')}.`,
    openedOverWork: 'Your earlier study is in the Library, under Recent.',
    cannotOpen: 'This study is damaged or from a newer Rensa Lab, so it was left as it is.',
    forked: 'Another tab has changed this study too. Both versions are in the Library, under Recent.',
    replanted: (cut: number, recoloured: number): string =>
      (cut ? `Cut ${plural(cut, 'move')} that can no longer be played. ` : '') +
      (recoloured
        ? `${plural(recoloured, 'played move')} now ${recoloured > 1 ? 'use other pairs' : 'uses another pair'}.`
        : ''),
    outgrown: 'This study has outgrown a URL. Share saves it as a file.',
    crowded: 'Recent is full, so its oldest study has moved to the Library’s bin.',
    cannotSave:
      'This browser’s storage is full or blocked, so Rensa Lab cannot save. Share gives your work as a URL or a file.',
    cannotResume: 'This browser’s storage could not be read, so your latest study may not be the one shown.',
    lastChangeLost: 'The page closed before your last change was saved, so that change is lost.',
    rewound: 'You are now undoing an earlier study. It waits in the Library’s bin as you left it.',
    cannotRewind:
      'Nothing was undone: storage is full or blocked, so this earlier study could not be copied first.'
  },
  {
    opened: '開きました。',
    rowsRead: (rows) => `${rows}段を読み込みました。`,
    openedOverWork: 'さきほどの譜は、譜面集の「最近」にあります。',
    cannotOpen: 'この譜は壊れているか新しい Rensa Lab のものなので、開かずに残しました。',
    forked: '別のタブでもこの譜が変更されました。どちらの版も譜面集の「最近」にあります。',
    replanted: (cut, recoloured) =>
      (cut ? `置けなくなった${cut}手を削除しました。` : '') +
      (recoloured ? `置いてある${recoloured}手のツモが変わりました。` : ''),
    outgrown: 'この譜は URL に収まらなくなりました。「共有」からファイルにできます。',
    crowded: '「最近」がいっぱいのため、いちばん古い譜を譜面集のごみ箱に移しました。',
    cannotSave:
      'ブラウザの保存領域がいっぱいか無効なため、保存できません。「共有」から URL かファイルで残してください。',
    cannotResume: 'ブラウザの保存領域を読めなかったため、最後に変更した譜を開けていない可能性があります。',
    lastChangeLost: '保存が終わる前にページが閉じられたため、最後の変更は失われました。',
    rewound: '前に開いていた譜を元に戻しています。戻す前の状態は譜面集のごみ箱にあります。',
    cannotRewind: '保存領域がいっぱいか無効で、前に開いていた譜の控えを残せないため、元に戻しませんでした。'
  }
);
