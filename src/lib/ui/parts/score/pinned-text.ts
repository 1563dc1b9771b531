import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    pinned: 'Pinned',
    now: 'Now',
    change: 'Change',
    time: 'Time',
    why: 'What changed the score',
    same: 'Every term of the score is the same.',
    unchanged: 'Change the field to compare.',
    restore: 'Go back to pinned',
    restored: 'The pinned chain has replaced the one in view.',
    unpin: 'Unpin',
    causes: {
      length: 'Number of links',
      base: 'Puyos popped',
      chainBonus: 'Chain bonus',
      colourBonus: 'Colour bonus',
      linkBonus: 'Link bonus',
      allClear: 'All clear'
    }
  },
  {
    pinned: 'ピン留め',
    now: '現在',
    change: '差',
    time: '時間',
    why: '得点差の内訳',
    same: '得点のどの項も同じです。',
    unchanged: '盤面を変えると比較できます。',
    restore: 'ピン留めした形に戻す',
    restored: '表示中の連鎖を、ピン留めした形に置き換えました。',
    unpin: 'ピンを外す',
    causes: {
      length: '連鎖数',
      base: '消した数',
      chainBonus: '連鎖ボーナス',
      colourBonus: '色数ボーナス',
      linkBonus: '連結ボーナス',
      allClear: '全消し'
    }
  }
);
