import type { ReadingText } from './reading-text.ts';

const japanese: ReadingText = {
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
};
export default japanese;
