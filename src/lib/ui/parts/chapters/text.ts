import { plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    chapters: 'Chapters',
    chapter: 'Chapter',
    numbered: (number: number): string => `Chapter ${number}`,
    count: (count: number): string => plural(count, 'chapter'),
    previous: 'Previous chapter',
    next: 'Next chapter',
    guideTitle: 'Title of the guide',
    invitation: 'Chapters put several boards in one URL.',
    add: 'Add a chapter',
    earlier: 'Move the chapter up',
    later: 'Move the chapter down',
    duplicate: 'Duplicate the chapter',
    delete: 'Delete the chapter',
    added: (number: number): string => `Added as chapter ${number}.`,
    deleted: (title: string): string => `Deleted “${title}”.`,
    full: (limit: number): string => `A guide holds ${limit} chapters. Delete one to add another.`,
    mayBeChat: (row: string): string => `“${row}” is read as a row. If it is chat, delete that line.`,
    noRoom: (count: number, room: number): string =>
      `This has ${count} chapters, and the guide has room for ${room} more.`,
    chapterTitle: 'Title of the chapter',
    optional: 'Optional',
    source: 'Start from',
    sources: { here: 'This position', empty: 'Empty', pasted: 'URL', library: 'Library' },
    about: {
      here: 'The field in view, with the pairs still to come.',
      empty: 'An empty field, under the same rules.'
    },
    pasteLabel: 'Paste a URL or board text',
    search: 'Search the library',
    noneSaved: 'The library has no saved study yet.',
    noneFound: 'No study matches.',
    more: (count: number): string => `${count} more. Search to find them.`,
    cannotRead: 'The library could not be read.',
    preview: 'Preview',
    addCount: (count: number): string => (count > 1 ? `Add ${count} chapters` : 'Add'),
    question: 'Make this a question',
    questionHint: 'In the URL for readers, the moves stay hidden until they find each one or give up.',
    needsMoves: 'A question needs moves. Play its answer in the sandbox.'
  },
  {
    chapters: '章の一覧',
    chapter: '章',
    numbered: (number) => `第${number}章`,
    count: (count) => `全${count}章`,
    previous: '前の章',
    next: '次の章',
    guideTitle: '解説全体のタイトル',
    invitation: '章を足すと、複数の盤面を1つの URL にまとめられます。',
    add: '章を追加',
    earlier: '章を上へ移動',
    later: '章を下へ移動',
    duplicate: '章を複製',
    delete: '章を削除',
    added: (number) => `第${number}章として追加しました。`,
    deleted: (title) => `「${title}」を削除しました。`,
    full: (limit) => `章は${limit}個までです。追加するには、どれかを削除してください。`,
    mayBeChat: (row) => `「${row}」も段として読んでいます。会話文なら、その行を消してください。`,
    noRoom: (count, room) => `${count}章ありますが、追加できるのはあと${room}章です。`,
    chapterTitle: '章のタイトル',
    optional: '省略できます',
    source: '元にするもの',
    sources: { here: '今の局面', empty: '空の盤面', pasted: 'URL', library: '譜面集' },
    about: {
      here: '表示中の盤面と、残りのツモから始めます。',
      empty: '同じルールの、空の盤面から始めます。'
    },
    pasteLabel: 'URL か盤面テキストを貼り付け',
    search: '譜面集を検索',
    noneSaved: '保存した譜はまだありません。',
    noneFound: '該当する譜はありません。',
    more: (count) => `ほかに${count}件あります。検索で絞り込んでください。`,
    cannotRead: '譜面集を読み込めませんでした。',
    preview: 'プレビュー',
    addCount: (count) => (count > 1 ? `${count}章を追加` : '追加'),
    question: '次の一手問題にする',
    questionHint: '閲覧用の URL では、読む人が正解するか答えを見るまで手順を隠します。',
    needsMoves: '問題には手順が必要です。とこぷよで正解の手を置いてください。'
  }
);

export const chapterName = ({ title }: { title: string }, number: number): string =>
  title || t.numbered(number + 1);
