import { plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    view: 'View',
    table: (n: number): string => `Table of ${n}`,
    count: (n: number): string => plural(n, 'result'),
    pupil: 'Pupil',
    solved: 'Solved',
    time: 'Time',
    atOnce: 'Solved at once',
    notDone: 'Not tried or unfinished',
    more: 'Open another result of this guide, or paste several at once, and they show as a table.',
    inEditor: 'Open in the editor',
    editorHint: 'Draw marks there, or play a better line.',
    noteOn: (n: number): string => `Note on move ${n}`,
    chapterNote: 'Note of the chapter',
    sendBack: 'Send back',
    sendHint: (name: string): string => `This URL shows ${name || 'your pupil'} each try with your notes.`,
    hasTwin: 'You have worked on this result before.',
    openTwin: 'Open your copy'
  },
  {
    view: '表示',
    table: (n) => `${n}件の一覧`,
    count: (n) => `${n}件の結果`,
    pupil: '生徒',
    solved: '正解数',
    time: '時間',
    atOnce: '一発正解',
    notDone: '未挑戦・途中',
    more: '同じ解説の結果をほかにも開くか、まとめて貼り付けると一覧表になります。',
    inEditor: 'エディタで開く',
    editorHint: 'マークや別の手順を書き込めます。',
    noteOn: (n) => `${n}手目へのメモ`,
    chapterNote: '章のメモ',
    sendBack: '返却する',
    sendHint: (name) =>
      `この URL を開くと、${name ? `${name}さん` : '生徒'}は自分の手とメモを並べて読めます。`,
    hasTwin: 'この結果には以前に書き込んだものがあります。',
    openTwin: 'そちらを開く'
  }
);
