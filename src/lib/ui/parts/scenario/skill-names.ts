import { translations } from '$lib/platform/language/i18n.ts';
import type { Skill } from '$lib/study/task.ts';

/** Apart from the bench's other words, because the course's path shows them too. */
export const skillNames = translations<Record<Skill, string>>(
  {
    'second-turn': 'The second turn',
    'sub-chain': 'Sub chains',
    harass: 'Harass',
    answer: 'Answer',
    dig: 'Absorb and dig',
    extend: 'Extend',
    'second-chain': 'Second chain',
    finish: 'Finish',
    'all-clear': 'After an all clear'
  },
  {
    'second-turn': '第二折り返し',
    'sub-chain': '副砲',
    harass: '催促',
    answer: '対応',
    dig: '受けと掘り',
    extend: '伸ばし',
    'second-chain': 'セカンド',
    finish: 'とどめ',
    'all-clear': '全消し戦'
  }
);
