import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    lastMatch: 'Study the last match',
    example: 'Open an example',
    exampleTitle: 'Example: computer against computer',
    readVideo: 'Read a video',
    setUp: 'Set up a position'
  },
  {
    lastMatch: '前回の対戦を検討',
    example: '対戦の例を開く',
    exampleTitle: '例：コンピュータ同士の対戦',
    readVideo: '動画から読み込む',
    setUp: '局面を作る'
  }
);
