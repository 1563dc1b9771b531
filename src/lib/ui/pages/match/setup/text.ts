import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    replays: 'This is the start. The moves are played again from it, and those that no longer fit are cut.',
    midMatch: 'To alter this position, start a chapter from it. The match stays as it was played.',
    newChapter: 'New chapter from here',
    changeStart: 'Change the start',
    side: 'Side to set up',
    name: 'Name',
    tray: 'Ojama in the tray',
    allClear: 'Holds an all clear',
    clear: 'Clear this field',
    alone: 'Open one side alone',
    pages: { editor: 'Editor', sandbox: 'Sandbox' }
  },
  {
    replays: '開始局面です。変更すると手順を置き直し、置けなくなった手は削除します。',
    midMatch: 'この局面を変えるには、ここから新しい章を作ります。元の対戦はそのまま残ります。',
    newChapter: 'この局面から章を作る',
    changeStart: '開始局面を変える',
    side: '設定する側',
    name: '名前',
    tray: '予告ぷよ',
    allClear: '全消しあり',
    clear: 'このフィールドを消去',
    alone: '片方だけ開く',
    pages: { editor: 'エディタ', sandbox: 'とこぷよ' }
  }
);
