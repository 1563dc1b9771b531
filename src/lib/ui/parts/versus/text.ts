import { translations } from '$lib/platform/language/i18n.ts';

export const versusText = translations(
  {
    opponent: 'Opponent',
    opponents: {
      beginner: 'Beginner',
      casual: 'Casual',
      club: 'Club player',
      expert: 'Expert',
      coach: 'Master',
      friend: 'A friend'
    },
    character: 'How it plays',
    characters: {
      balanced: 'Balanced',
      builder: 'Builds long chains',
      harasser: 'Harasses with short chains',
      rusher: 'Rushes with an early chain'
    },
    you: 'You',
    player: (number: number): string => `Player ${number}`,
    round: (number: number): string => `Round ${number}`,
    against: (name: string, other: string): string => `${name} against ${other}`
  },
  {
    opponent: '対戦相手',
    opponents: {
      beginner: '入門',
      casual: '初級',
      club: '中級',
      expert: '上級',
      coach: '達人',
      friend: '2人で対戦'
    },
    character: '相手の戦い方',
    characters: {
      balanced: 'バランス型',
      builder: '大連鎖型（長く組む）',
      harasser: '催促型（小連鎖で攻める）',
      rusher: '速攻型（早めに撃つ）'
    },
    you: 'あなた',
    player: (number) => `${number}P`,
    round: (number) => `${number}本目`,
    against: (name, other) => `${name} 対 ${other}`
  }
);
