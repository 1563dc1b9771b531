import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    kind: 'What it shows',
    kinds: { reader: 'Full reader', board: 'Board only' },
    caption: 'Caption (optional)',
    width: 'Width',
    plays: 'A click plays the chapter in view.',
    asks: 'This chapter is a task, so only its start is shown. A click opens it in the full reader.',
    preview: 'Preview'
  },
  {
    kind: '表示する内容',
    kinds: { reader: '閲覧画面', board: '盤面のみ' },
    caption: 'キャプション（任意）',
    width: '幅',
    plays: 'クリックすると表示中の章を再生します。',
    asks: 'この章は課題なので、最初の局面だけを表示します。クリックすると閲覧画面で開きます。',
    preview: 'プレビュー'
  }
);
