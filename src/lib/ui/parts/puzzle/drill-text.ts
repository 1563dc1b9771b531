import { figure, plural, translations } from '$lib/platform/language/i18n.ts';

/** The words for drills that both Train and Versus offer. */
export const drillText = translations(
  {
    size: 'Chains',
    sizes: { short: 'Short', medium: 'Medium', long: 'Long' },
    incoming: (ojama: number, moves: number): string =>
      `${figure(ojama)} ojama land${ojama === 1 ? 's' : ''} in ${plural(moves, 'move')}. Offset it all.`,
    through: (sent: number, needed: number): string =>
      `You offset ${figure(sent)} of ${figure(needed)} ojama.`,
    answered: (ojama: number): string => `All offset, and ${figure(ojama)} sent back.`,
    nextCounter: 'Next attack',
    tally: (right: number, all: number): string => `${figure(right)} of ${figure(all)} right`,
    counter: 'Counter drill',
    counterHelp: 'Ojama lands in three moves. Answer it with a large enough chain.'
  },
  {
    size: '連鎖の長さ',
    sizes: { short: '短い', medium: 'ふつう', long: '長い' },
    incoming: (ojama, moves) =>
      `あと${moves}手でおじゃまぷよが${figure(ojama)}個降ります。すべて相殺しましょう。`,
    through: (sent, needed) => `${figure(needed)}個のうち、相殺できたのは${figure(sent)}個です。`,
    answered: (ojama) => `すべて相殺して、${figure(ojama)}個を返しました。`,
    nextCounter: '次の攻撃',
    tally: (right, all) => `${figure(all)}問中${figure(right)}問正解`,
    counter: '対応ドリル',
    counterHelp: '3手後におじゃまぷよが降ります。十分な連鎖で相殺しましょう。'
  }
);
