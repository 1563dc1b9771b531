import { FEVER_CHARACTERS } from '$lib/engine/scoring/characters.ts';
import { POP_SIZE } from '$lib/engine/groups.ts';
import type { Rules } from '$lib/engine/rules.ts';
import type { Scoring } from '$lib/engine/scoring/scoring.ts';
import type { Size } from '$lib/engine/size.ts';
import { translations } from '$lib/platform/language/i18n.ts';

export const names = translations(
  {
    games: { tsu: 'Tsu', fever: 'Fever', puyo1: 'Puyo 1', custom: 'Custom tables' },
    modes: { normal: 'Normal play', fever: 'Fever mode' },
    character: (name: string): string => name,
    popSize: (size: number): string => `${size} pop`,
    twoHidden: '2 hidden rows',
    joined: (parts: string[]): string => parts.join(' · ')
  },
  {
    games: { tsu: '通', fever: 'フィーバー', puyo1: '初代', custom: 'カスタム' },
    modes: { normal: '通常時', fever: 'フィーバー中' },
    character: (name) => FEVER_CHARACTERS.get(name)?.japanese ?? name,
    popSize: (size) => `${size}個消し`,
    twoHidden: '隠れ2段',
    joined: (parts) => parts.join('・\u200b')
  }
);

export function scoringName(scoring: Scoring): string {
  if (scoring.game !== 'fever') return names.games[scoring.game];
  const game = scoring.mode === 'fever' ? names.modes.fever : names.games.fever;
  return names.joined([game, names.character(scoring.character)]);
}

export const sizeName = ({ columns, rows, hidden }: Size): string =>
  names.joined([`${columns} × ${rows}`, ...(hidden > 1 ? [names.twoHidden] : [])]);

export const ruleSetName = ({ scoring, popSize }: Rules): string =>
  names.joined([scoringName(scoring), ...(popSize === POP_SIZE ? [] : [names.popSize(popSize)])]);
