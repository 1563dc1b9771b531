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
    noRoom: (count: number, room: number): string =>
      `This has ${count} chapters, and the guide has room for ${room} more.`,
    chapterTitle: 'Title of the chapter',
    optional: 'Optional',
    source: 'Start from',
    sources: { here: 'This position', empty: 'Empty', pasted: 'URL', library: 'Library' },
    about: {
      here: 'The field in view, with the pairs still to come.',
      match: 'Both fields and trays once any running chain is over, with the pairs still to come.',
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
    addOpponent: 'Add an opponent',
    opponentAdded: 'This chapter is now a match.',
    isMatch: 'This is a match, with two fields. This page works on one.',
    isSolo: 'This chapter has one field, so it is not a match.',
    openMatch: 'Open the match',
    alone: (name: string): string => `${name} alone`,
    openIn: { editor: 'Open in the editor', sandbox: 'Open in the sandbox' },
    setTask: 'Set a task',
    hasTask: 'Has a task',
    taskUnfinished: 'Its task is not finished',
    needs: { answer: 'an answer', pairs: 'pairs', solo: 'a chapter with no opponent' },
    notAsked: (chapter: string, need: string, others: number): string =>
      `The task in “${chapter}” still needs ${need}, so readers will not be asked it.` +
      (others ? ` ${plural(others, 'more task is', 'more tasks are')} unfinished.` : '')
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
    noRoom: (count, room) => `${count}章ありますが、追加できるのはあと${room}章です。`,
    chapterTitle: '章のタイトル',
    optional: '省略できます',
    source: '元にするもの',
    sources: { here: '今の局面', empty: '空の盤面', pasted: 'URL', library: '譜面集' },
    about: {
      here: '表示中の盤面と、残りのツモから始めます。',
      match: '発動中の連鎖が終わった時点の両者の盤面と予告ぷよ、残りのツモから始めます。',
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
    addOpponent: '対戦相手を追加',
    opponentAdded: 'この章を対戦にしました。',
    isMatch: 'これはフィールドが2つある対戦です。このページで扱えるのは1つです。',
    isSolo: 'この章はフィールドが1つなので、対戦ではありません。',
    openMatch: '対戦を開く',
    alone: (name) => `${name}だけ開く`,
    openIn: { editor: 'エディタで開く', sandbox: 'とこぷよで開く' },
    setTask: '課題を付ける',
    hasTask: '課題あり',
    taskUnfinished: '課題が未完成',
    needs: { answer: '正解の手順', pairs: 'ツモ', solo: '1人用の盤面' },
    notAsked: (chapter, need, others) =>
      `「${chapter}」の課題には${need}がないため、読む人には出題されません。` +
      (others ? `未完成の課題がほかに${others}個あります。` : '')
  }
);

export const chapterName = ({ title }: { title: string }, number: number): string =>
  title || t.numbered(number + 1);
