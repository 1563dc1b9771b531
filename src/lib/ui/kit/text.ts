import { translations } from '$lib/platform/language/i18n.ts';

export const kitText = translations(
  {
    close: 'Close',
    more: 'More',
    wholeNumber: (min: number, max: number): string => `Enter a whole number from ${min} to ${max}.`,
    loadFailed: 'This part of the app could not be loaded. Check the connection and reload.'
  },
  {
    close: '閉じる',
    more: 'その他',
    wholeNumber: (min, max) => `${min}〜${max} の整数を入力してください。`,
    loadFailed: 'この機能を読み込めませんでした。接続を確認して再読み込みしてください。'
  }
);
