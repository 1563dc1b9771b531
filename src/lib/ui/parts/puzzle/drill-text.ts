import { translations } from '$lib/platform/i18n.ts';

/** The words for drills that both Train and Versus offer. */
export const drillText = translations(
  {
    size: 'Chains',
    sizes: { short: 'Short', medium: 'Medium', long: 'Long' },
    counter: 'Counter drill',
    counterHelp: 'Ojama lands in three moves. Answer it with a large enough chain.'
  },
  {
    size: '連鎖の長さ',
    sizes: { short: '短い', medium: 'ふつう', long: '長い' },
    counter: '対応ドリル',
    counterHelp: '3手後におじゃまぷよが降ります。十分な連鎖で相殺しましょう。'
  }
);
