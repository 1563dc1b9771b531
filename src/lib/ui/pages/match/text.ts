import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    match: 'Match',
    tabs: { race: 'Race', moves: 'Moves', setup: 'Set up', notes: 'Notes' }
  },
  {
    match: '対戦の検討',
    tabs: { race: '撃ち合い', moves: '手順', setup: '局面設定', notes: 'メモ' }
  }
);
