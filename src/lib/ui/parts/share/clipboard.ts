import { translations } from '$lib/platform/language/i18n.ts';

export const clipboardText = translations(
  { copied: 'Copied.', refused: 'The browser did not allow copying. Select the text and copy it yourself.' },
  {
    copied: 'コピーしました。',
    refused: 'ブラウザがコピーを許可しませんでした。文字を選択してコピーしてください。'
  }
);

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
