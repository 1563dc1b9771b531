import type { PROBLEMS, Problem, ProblemCode } from '$lib/formats/problems.ts';
import { figure, language } from '$lib/platform/i18n.ts';

const JAPANESE: typeof PROBLEMS = {
  empty: () => '読み取る内容がありません。URL かフィールドの文字列を貼り付けてください。',
  noField: () => 'フィールドも URL も見つかりません。1段は RRG..B のように6マスで書きます。',
  rowLength: (p) => `上から${p.row}行目が${p.length}マスです。1段は6マスで、空白は . と書きます。`,
  unknownCell: (p) =>
    `上から${p.row}行目・${p.column}列目の「${p.text}」を読めません。R G B Y P、おじゃまは O、空白は . を使います。`,
  tooManyRows: (p) => `${p.rows}段ありますが、フィールドは13段までです。`,
  queueItem: (p) =>
    `${p.item}番目の「${p.text}」を読めません。組ぷよは RG、おじゃまは (0,1,0,0,0,1) のように書きます。`,
  queueTooLong: (p) => `ツモは${figure(p.limit)}個までです。`,
  urlTooLong: (p) => `URL が${figure(p.limit)}文字を超えています。`,
  urlDamaged: () =>
    'URL が途中で切れているか書き換わっているため、開きませんでした。URL 全体をもう一度受け取ってください。',
  newerVersion: () => '新しい Rensa Lab で作られたデータです。再読み込みで更新してからお試しください。',
  tooBigForUrl: () => 'この譜は URL に収まりません。メモを短くするか、手順を減らしてください。',
  invalidStudy: (p) => `譜の一部（${p.part}）が正しくありません。`
};

export function problemText({ code, message, details }: Problem): string {
  const word = JAPANESE[code as ProblemCode] as (details: unknown) => string;
  return language() === 'ja' ? word(details) : message;
}
