import { translations } from '$lib/platform/i18n.ts';

export const t = translations(
  {
    url: 'URL of this study',
    copyUrl: 'Copy URL',
    shareSheet: 'Share with…',
    qr: 'QR code of the URL',
    qrTooLong: 'This URL is too long for a QR code.',
    boardText: 'Board text',
    copyText: 'Copy board text',
    importLabel: 'Paste a URL or board text',
    preview: 'Preview',
    open: 'Open'
  },
  {
    url: 'この譜の URL',
    copyUrl: 'URL をコピー',
    shareSheet: 'アプリで共有…',
    qr: 'URL の QR コード',
    qrTooLong: 'URL が長すぎて QR コードにできません。',
    boardText: '盤面テキスト',
    copyText: '盤面テキストをコピー',
    importLabel: 'URL か盤面テキストを貼り付け',
    preview: 'プレビュー',
    open: '開く'
  }
);
