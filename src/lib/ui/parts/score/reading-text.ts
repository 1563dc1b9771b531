import { translations } from '$lib/platform/i18n.ts';
import type { FormName, Role } from '$lib/reading/read-field.ts';

interface ReadingText {
  forms: Record<FormName, string>;
  roles: Record<Role, string>;
  roleHints: Record<Role, string>;
}

const english: ReadingText = {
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
  },
  roles: {
    trigger: 'Trigger',
    base: 'Base',
    turn: 'Turn',
    tail: 'Tail',
    sub: 'Sub chain',
    waste: 'Waste'
  },
  roleHints: {
    trigger: 'Pops first and sets the chain off.',
    base: 'Carries the chain across the field.',
    turn: 'Turns the chain round at a wall, joining two floors.',
    tail: 'Pops last, after the base has reached the far wall.',
    sub: 'A short chain you can fire and still keep the main one.',
    waste: 'Left behind when the chain is over.'
  }
};

export const readingText = translations(english, {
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
  },
  roles: {
    trigger: '発火点',
    base: '土台',
    turn: '折り返し',
    tail: '連鎖尾',
    sub: '副砲',
    waste: 'ゴミぷよ'
  },
  roleHints: {
    trigger: '最初に消えて、連鎖を始めます。',
    base: '連鎖を横へつないでいく本体です。',
    turn: '壁際で連鎖の向きを変え、上下の段をつなぎます。',
    tail: '土台が反対の壁に届いたあと、最後に消えます。',
    sub: '本線を残したまま撃てる短い連鎖です。',
    waste: '連鎖が終わっても消えずに残ります。'
  }
});
