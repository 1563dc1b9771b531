import type { PROBLEMS, ProblemCode } from '$lib/formats/problems.ts';
import type { Problem } from '$lib/formats/result.ts';
import { figure, language } from '$lib/platform/language/i18n.ts';

const PARTS: Record<string, string> = { field: 'フィールド', steps: '手順', goal: 'クリア条件' };

const JAPANESE: typeof PROBLEMS = {
  empty: () => '読み取る内容がありません。URL かフィールドの文字列を貼り付けてください。',
  noField: () => 'フィールドも URL も見つかりません。1段は RRG..B のように6マスで書きます。',
  rowLength: (p) =>
    `上から${p.row}行目が${p.length}マスです。1段は${p.columns ?? 6}マスで、空白は . と書きます。`,
  unknownCell: (p) =>
    `上から${p.row}行目・${p.column}列目の「${p.text}」を読めません。R G B Y P、おじゃまは O、空白は . を使います。`,
  tooManyRows: (p) => `${p.rows}段ありますが、フィールドは${p.limit}段までです。`,
  tooManyLines: (p) => `${figure(p.limit)}行を超えています。フィールドの部分だけを貼り付けてください。`,
  tooLarge: (p) => `${p.megabytes} MB を超えているため読み込みませんでした。`,
  bareDigits: () =>
    '数字と色の対応はシミュレータごとに違うため読めません。R G B Y P O の文字か、URL 全体を貼り付けてください。',
  severalBoards: () => '盤面が複数含まれています。1つずつ貼り付けてください。',
  sideBySide: () => '盤面が横に並んでいます。1つずつ貼り付けてください。',
  unclearLine: (p) =>
    `「${p.text}」が盤面の一部かどうか判断できません。削除するか、ほかの段と同じ書き方で6マスだけの行にしてください。`,
  unknownSite: (p) =>
    `${p.host} の URL には対応していません。puyop、石川ぷよ、Puyo Nexus、Inosendo、pndsng、pon2 を読めます。`,
  noBoardInUrl: () => 'この URL には盤面が含まれていません。シミュレータの共有用 URL をコピーしてください。',
  urlCharacter: (p) => `「${p.text}」はこのサイトの URL では読めない文字です。`,
  urlPart: (p) => `URL の${PARTS[p.part] ?? p.part}の部分に不明なコードがあります。`,
  placementOutside: (p) => `${p.move}手目がフィールドの外に置かれています。`,
  nexusId: () =>
    'この Puyo Nexus の URL はデータベースの ID だけで、外部からの取得は行いません。chain= を含む URL を使ってください。',
  waterRules: () => 'すいちゅうルールの盤面には対応していません。',
  spinnerRules: () => 'かいてんルールの盤面には対応していません。',
  feverPieces: () => 'フィーバーの3個・4個ツモが含まれています。対応しているのは2個の組ぷよだけです。',
  hardDrop: () => '固ぷよの落下が含まれています。降らせられるのは通常のおじゃまぷよだけです。',
  doubleGoal: () => '連鎖数以外の条件と「全て消す」を組み合わせた問題は判定できません。',
  oldPon2: () =>
    'コードの意味が異なる旧版の pon2 の URL です。現行の pon2 か石川ぷよの URL で出力し直してください。',
  notText: () => 'テキストでも画像でもないファイルです。文書からは盤面を読み取れません。',
  noFieldInPicture: () => '画像の中にフィールドが見つかりません。6列×12段を枠で囲んでください。',
  pictureTooLarge: (p) => `${p.megapixels * 100}万画素を超える画像のため、読み込みませんでした。`,
  badFrame: () => '枠が小さすぎるか、画像からはみ出しています。6列×12段に合わせてください。',
  noFieldInVideo: () => '動画の中にフィールドが見つかりません。それぞれの6列×12段を枠で囲んでください。',
  noMovesInVideo: () =>
    '動画から手を読み取れませんでした。枠がフィールドの6列×12段に合っているか確認してください。',
  isBackup: () => 'これはバックアップです。譜面集の「復元」から開いてください。',
  isStudyFile: () => 'これはバックアップではなく、譜のファイルです。「読込」から開いてください。',
  notBackup: () => 'Rensa Lab のバックアップではないか、途中で切れています。何も変更していません。',
  notStudyFile: () =>
    '譜のファイル（.rensa.json）ではありません。ほかの形式はエディタの「読込」から開けます。',
  fileDamaged: () =>
    '譜のファイルが途中で切れているか書き換わっているため、開きませんでした。もう一度受け取ってください。',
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
