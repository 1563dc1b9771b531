import { translations } from '$lib/platform/language/i18n.ts';
import type { FormName } from '$lib/reading/read-field.ts';

interface ReadingText {
  forms: Record<FormName, string>;
}

export const readingText = translations<ReadingText>(
  {
    forms: {
      gtr: 'GTR',
      newGtr: 'New GTR',
      sullenGtr: 'Sullen GTR',
      fron: 'Fron',
      meri: 'Meri',
      yayoi: 'Yayoi',
      persian: 'Persian',
      lShape: 'L-shape',
      lTurn: 'L turn',
      llr: 'LLR',
      submarine: 'Submarine',
      cushion: 'Cushion',
      cushionAndL: 'Cushion and L',
      stairs31: 'Stairs 3-1',
      stairs22: 'Stairs 2-2',
      sandwich211: 'Sandwich 2-1-1',
      sandwich121: 'Sandwich 1-2-1',
      sandwich112: 'Sandwich 1-1-2',
      yTail: 'Y tail',
      cushionTail: 'Cushion tail',
      lTail: 'L tail',
      stairsTail: 'Stairs tail',
      wholeGtr: 'Whole GTR base',
      avalanche: 'Avalanche',
      wedge: 'Wedge'
    }
  },
  {
    forms: {
      gtr: 'GTR',
      newGtr: '新GTR',
      sullenGtr: '不機嫌GTR',
      fron: 'フロン積み',
      meri: 'メリ土台',
      yayoi: '弥生時代',
      persian: 'ペルシャ式',
      lShape: 'だぁ積み',
      lTurn: 'L字折り返し',
      llr: 'LLR',
      submarine: 'サブマリン',
      cushion: '座布団',
      cushionAndL: '座布団＋L字',
      stairs31: '階段積み 3-1',
      stairs22: '階段積み 2-2',
      sandwich211: '鍵積み 2-1-1',
      sandwich121: '鍵積み 1-2-1',
      sandwich112: '鍵積み 1-1-2',
      yTail: 'Y字の連鎖尾',
      cushionTail: '座布団の連鎖尾',
      lTail: 'L字の連鎖尾',
      stairsTail: '階段の連鎖尾',
      wholeGtr: 'GTR土台の完成形',
      avalanche: '雪崩',
      wedge: '潜り込み'
    }
  }
);
