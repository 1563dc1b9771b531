import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    mainLine: 'Back to the main line',
    fork: (line: string, name: string, move: number): string => `${line}: ${name}, move ${move}`,
    help: 'Play the match, drag the timeline, or step through it with Next.'
  },
  {
    mainLine: '本筋に戻る',
    fork: (line, name, move) => `${line}：${name}の${move}手目`,
    help: '再生するか、タイムラインをドラッグするか、「次へ」で進めてください。'
  }
);
