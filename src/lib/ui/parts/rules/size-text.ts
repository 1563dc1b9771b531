import { plural, translations } from '$lib/platform/language/i18n.ts';
import type { Cut } from '$lib/study/edits/resize-cut.ts';

/** What only a standard field has. */
export type StandardFeature = keyof typeof t.off;

export const t = translations(
  {
    size: 'Field size',
    named: { standard: 'Standard', mini: 'Mini Puyo', mega: 'Mega Puyo' },
    other: 'Other',
    columns: 'Columns',
    rows: 'Visible rows',
    hidden: 'Hidden rows',
    popsInThrees: 'In Mega Puyo, three puyos pop.',
    popInThrees: 'Pop in threes',
    resized: (size: string): string => `The field is now ${size}.`,
    copied: 'This is a 6 × 12 copy.',
    cut: (parts: string[]): string => `Cut ${new Intl.ListFormat('en-GB').format(parts)}.`,
    nothingCut: 'Nothing was cut.',
    parts: {
      puyos: (n: number): string => plural(n, 'puyo'),
      marks: (n: number): string => plural(n, 'mark'),
      moves: (n: number): string => plural(n, 'move'),
      pairs: (): string => 'the written pairs',
      deal: (): string => 'the dealt pairs',
      task: (): string => 'the task',
      side: (): string => 'the opponent'
    } as Record<keyof Cut, (count: number) => string>,
    off: {
      pairs: 'Pairs and the coach need',
      task: 'Tasks and the solver need',
      improve: 'Improve needs',
      roles: 'Roles and forms need',
      drill: 'The course and its drills need',
      sandbox: 'The sandbox needs',
      match: 'A match needs'
    },
    standardField: ' a 6 × 12 field with one hidden row.',
    openCopy: 'Open a 6 × 12 copy'
  },
  {
    size: 'フィールドの大きさ',
    named: { standard: '標準', mini: 'ちびぷよ', mega: 'でかぷよ' },
    other: 'その他',
    columns: '列数',
    rows: '見える段数',
    hidden: '隠れた段数',
    popsInThrees: 'でかぷよは3個で消えます。',
    popInThrees: '3個消しにする',
    resized: (size) => `フィールドを ${size} にしました。`,
    copied: '6 × 12 のコピーです。',
    cut: (parts) => `${parts.join('、')}を削除しました。`,
    nothingCut: '削除したものはありません。',
    parts: {
      puyos: (n) => `ぷよ${n}個`,
      marks: (n) => `マーク${n}個`,
      moves: (n) => `手順${n}手`,
      pairs: () => '指定したツモ',
      deal: () => '配ぷよ',
      task: () => '課題',
      side: () => '対戦相手'
    },
    off: {
      pairs: 'ツモとコーチは',
      task: '課題と解答の探索は',
      improve: '「伸ばす」は',
      roles: '役割と形の表示は',
      drill: 'コースと形の練習は',
      sandbox: 'とこぷよは',
      match: '対戦は'
    },
    standardField: ' 6 × 12（隠れ1段）専用です。',
    openCopy: '6 × 12 のコピーを開く'
  }
);

export const offText = (feature: StandardFeature): string => t.off[feature] + t.standardField;

export function cutText(cut: Cut): string {
  const kinds = (Object.keys(t.parts) as (keyof Cut)[]).filter((kind) => cut[kind]);
  return kinds.length ? t.cut(kinds.map((kind) => t.parts[kind](Number(cut[kind])))) : t.nothingCut;
}
