import { plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    title: 'Read a picture',
    picture: 'Your picture',
    result: 'The field as read. Arrow keys move the cursor, and Enter corrects a cell.',
    reading: 'Reading the picture…',
    tooHeavy: (megabytes: number): string => `This picture is over ${megabytes} MB, so it was not read.`,
    tooLarge: (megapixels: number): string =>
      `This picture is over ${megapixels} megapixels, so it was not read.`,
    unreadable: 'This picture is damaged, or of a kind that this browser cannot show.',
    readerFailed: 'The reader failed on this picture. Try a frame, or another screenshot.',
    setFrame: 'Set a frame',
    sides: ['Left field', 'Right field'],
    help: 'To correct a cell, pick what it should be and tap it.',
    doubtful: (count: number): string => `${plural(count, 'ringed cell')} may be wrong or left out.`,
    allAlike: (count: number, from: string, to: string): string =>
      `All like this: ${count} more ${from.toLowerCase()} → ${to.toLowerCase()}`,
    open: 'Open this field',
    openBoth: 'Open both as a match',
    mistyped: [
      'To open both, correct the pairs under Left field.',
      'To open both, correct the pairs under Right field.'
    ],
    leaving: 'If you close this picture, your corrections are lost.',
    discard: 'Discard them',
    keepChecking: 'Keep checking',
    pairs: 'Pairs',
    pairsHelp: {
      inHand: 'The pair in the air is left out of the field and comes first. Check its order.',
      next: 'These are from NEXT. If a pair was in the air, type it in front.',
      none: 'No pairs were read. You can type them, lower puyo first.'
    },
    pairsTaken: (count: number): string =>
      count ? `It has ${plural(count, 'pair')} to play.` : 'It has no pairs, so Practise deals new ones.',
    dealtAfter: (left: number, right: number): string =>
      `${left + right ? `After the left side’s ${plural(left, 'pair')} and the right’s ${right}, the` : 'The'} pairs are newly dealt. The trays were not read.`
  },
  {
    title: '画像から読み込む',
    picture: '元の画像',
    result: '読み取ったフィールド。矢印キーでカーソルを動かし、Enter で修正します。',
    reading: '画像を読み取っています…',
    tooHeavy: (megabytes) => `${megabytes} MB を超える画像は読み込めません。`,
    tooLarge: (megapixels) => `${megapixels * 100}万画素を超える画像は読み込めません。`,
    unreadable: '画像が壊れているか、このブラウザでは表示できない形式です。',
    readerFailed: 'この画像の読み取り中にエラーが起きました。枠を指定するか、別の画像を試してください。',
    setFrame: '枠を指定',
    sides: ['左のフィールド', '右のフィールド'],
    help: '直すには、正しいぷよを選んでマスをタップします。',
    doubtful: (count) => `輪の付いた${count}マスは、自信がないか除いたものです。`,
    allAlike: (count, from, to) => `同じものを全部：${from}→${to}（あと${count}個）`,
    open: 'この盤面を開く',
    openBoth: '両方を対戦で開く',
    mistyped: [
      '両方を開くには、「左のフィールド」のツモを直してください。',
      '両方を開くには、「右のフィールド」のツモを直してください。'
    ],
    leaving: 'この画像を閉じると、修正した内容は失われます。',
    discard: '破棄する',
    keepChecking: '確認を続ける',
    pairs: 'ツモ',
    pairsHelp: {
      inHand: '落下中の組ぷよは盤面から除き、最初のツモにしました。色の順を確かめてください。',
      next: 'NEXT のツモです。落下中の組ぷよがあれば先頭に入力してください。',
      none: 'ツモは読み取れませんでした。下のぷよを先にして入力できます。'
    },
    pairsTaken: (count) => (count ? `ツモは${count}組です。` : 'ツモがないため、練習では新しく配ります。'),
    dealtAfter: (left, right) =>
      `${left + right ? `左の${left}組、右の${right}組より後の` : ''}ツモは新しく配りました。予告ぷよは読み取っていません。`
  }
);
