import { aChain, plural, translations } from '$lib/platform/language/i18n.ts';
import { MAX_FORM_GROUPS, MAX_FORM_ROWS, type ShapeFault } from '$lib/training/forms/own-form.ts';

export const t = translations(
  {
    emptyField: 'This field is empty. Paint or play the shape first.',
    pickHelp: 'Pick the puyos that matter. Press one or drag over several to add them or leave them out.',
    picker: 'The shape’s puyos. Arrow keys move, and Space picks.',
    chainOf: (links: number, last: string): string => `It is ${aChain(links)}, from A to ${last}.`,
    oneColour: 'A letter is one colour.',
    anyPuyo: ' ＊ is any puyo.',
    mustDiffer: 'Must differ:',
    added: 'The first link also needs each dashed A. The editor names the form once they are in place.',
    othersMayMatch: 'Other letters may share a colour.',
    faults: {
      empty: 'No coloured puyo is picked yet.',
      noChain:
        'By themselves and under Tsu’s rules, these puyos make no chain of two links or more. Pick all the puyos of each link.',
      popsAlready:
        'The outlined puyos pop as soon as they are built, and none is on top to be left for the trigger.',
      twoAtOnce:
        'The outlined groups pop in the same link. A form pops one group at a time, so leave one out.',
      tooMany: `A form has at most ${MAX_FORM_GROUPS} colour groups. Leave out the outlined puyos.`,
      tooTall: `A form must fit in the lowest ${MAX_FORM_ROWS} rows. Leave out the outlined puyos.`,
      fiveColours: 'This shape needs five colours, and the drill deals four. Leave a group out.'
    } satisfies Record<ShapeFault, string>,
    twin: (name: string): string => `You already have this shape as “${name}”.`,
    name: 'Name it',
    keepAndDrill: 'Keep and drill',
    yours: 'Your forms',
    unnamed: 'Unnamed form',
    shareNote: 'The URL holds the whole form. Whoever opens it can drill it and keep it.',
    unreadable: (count: number): string =>
      `Damaged or from a newer Rensa Lab, and left untouched: ${plural(count, 'form')}.`
  },
  {
    emptyField: 'フィールドが空です。先に形を置いてください。',
    pickHelp: '形に必要なぷよを選びます。押すかなぞると、加えたり外したりできます。',
    picker: '形に含めるぷよ。矢印キーで移動し、スペースで選びます。',
    chainOf: (links, last) => `A から ${last} への${links}連鎖です。`,
    oneColour: '同じ文字は同じ色です。',
    anyPuyo: '＊は何でも構いません。',
    mustDiffer: '別の色にする組：',
    added: '点線の A も1連鎖目に必要です。置くとエディタに形の名前が出ます。',
    othersMayMatch: 'ほかの文字どうしは同じ色でも構いません。',
    faults: {
      empty: '色ぷよがまだ選ばれていません。',
      noChain: 'これだけでは、通ルールで2連鎖以上になりません。各連鎖で消えるぷよをすべて選んでください。',
      popsAlready: '枠の中のぷよは組んだ時点で消えてしまい、発火用に残せるぷよも上にありません。',
      twoAtOnce: '枠の中の2組が同時に消えます。定形は1組ずつ消える形なので、片方を外してください。',
      tooMany: `定形にできるのは${MAX_FORM_GROUPS}組までです。枠の中のぷよを外してください。`,
      tooTall: `定形にできるのは${MAX_FORM_ROWS}段目までです。枠の中のぷよを外してください。`,
      fiveColours: 'この形には5色必要ですが、練習のツモは4色です。どれか1組を外してください。'
    },
    twin: (name) => `この形は「${name}」として保存済みです。`,
    name: '形の名前',
    keepAndDrill: '保存して練習',
    yours: '自分の形',
    unnamed: '名前のない形',
    shareNote: 'URL に形がまるごと入っています。開いた人は、練習も保存もできます。',
    unreadable: (count) => `壊れているか新しい Rensa Lab のものなので、${count}個の形を開かずに残しています。`
  }
);
