import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    otherWidth: (found: number, wanted: number): string =>
      `Every row has ${found} cells, but a row here needs ${wanted}. If that is no slip, open it at its own size.`,
    openAs: (size: string): string => `Open as ${size}`,
    leftOut: (line: string): string => `“${line}” was left out. If it is a row, write it like the others.`,
    mayBeChat: (line: string): string =>
      `“${line}” was read as a row. If it is chat, remove it from the text.`,
    secondBoard: (line: string): string =>
      `A second board may begin at “${line}”. If so, paste one board at a time.`,
    moreDoubts: (count: number): string =>
      count === 1 ? 'One more line is in doubt.' : `${count} more lines are in doubt.`,
    howManyPop: 'How many puyos pop?',
    megaPopsThree:
      'A Puyo Nexus URL or board text does not say. This field is 3 × 6, as in Mega Puyo, where three pop.',
    pops: (count: number): string => `${count} pop`
  },
  {
    otherWidth: (found, wanted) =>
      `どの行も${found}マスですが、ここでは1段が${wanted}マスです。書き間違いでなければ、そのサイズで開けます。`,
    openAs: (size) => `${size} で開く`,
    leftOut: (line) => `「${line}」は読み飛ばしました。盤面の段なら、ほかの段と同じ書き方にしてください。`,
    mayBeChat: (line) => `「${line}」も段として読みました。会話文なら、テキストから除いてください。`,
    secondBoard: (line) => `「${line}」から別の盤面かもしれません。その場合は1つずつ貼り付けてください。`,
    moreDoubts: (count) => `ほかにも不確かな行が${count}行あります。`,
    howManyPop: '何個で消しますか？',
    megaPopsThree:
      'Puyo Nexus の URL や盤面テキストには消える個数が入りません。この 3 × 6 は、3個で消えるでかぷよと同じサイズです。',
    pops: (count) => `${count}個消し`
  }
);
