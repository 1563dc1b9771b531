import { translations } from '$lib/platform/language/i18n.ts';
import type { FormName } from '$lib/reading/read-field.ts';

export interface ReadingText {
  forms: Record<FormName, string>;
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
  }
};

export const readingText = translations(english, () => import('./reading-text.ja.ts'));
