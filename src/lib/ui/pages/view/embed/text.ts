import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    actions: { play: 'Play', pause: 'Pause', again: 'Play again' },
    tryIt: 'Try it',
    open: 'Open in the full reader'
  },
  {
    actions: { play: '再生', pause: '一時停止', again: 'もう一度' },
    tryIt: '解いてみる',
    open: '閲覧画面で開く'
  }
);
