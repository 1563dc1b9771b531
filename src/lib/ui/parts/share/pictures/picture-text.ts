import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    kind: 'Kind of picture',
    kinds: { step: 'This step', strip: 'Every link', animation: 'Animation' },
    preview: 'Preview of the picture',
    crop: 'Crop to the rows in use',
    copy: 'Copy picture',
    save: (format: string): string => `Save ${format}`,
    csv: 'CSV of the links',
    making: 'Making the GIF',
    needsChain: 'The other pictures and the CSV need a chain.',
    firedAt: (name: string, links: string, time: string): string => `${name}: ${links} at ${time}`,
    aboutChain: (chain: string): string => `The other pictures and the CSV are of this chain. ${chain}.`,
    failed: 'This browser could not make the picture.',
    refused: 'The browser did not allow copying. Save the PNG instead.'
  },
  {
    kind: '画像の種類',
    kinds: { step: 'この場面', strip: '連鎖の一覧', animation: 'アニメ' },
    preview: '画像のプレビュー',
    crop: '上の空いた段を省く',
    copy: '画像をコピー',
    save: (format) => `${format} を保存`,
    csv: '連鎖表の CSV',
    making: 'GIF を作成中',
    needsChain: 'ほかの画像と CSV には連鎖が必要です。',
    firedAt: (name, links, time) => `${name}の${links}（${time}）`,
    aboutChain: (chain) => `ほかの画像と CSV の対象：${chain}`,
    failed: 'このブラウザでは画像を作れませんでした。',
    refused: 'ブラウザがコピーを許可しませんでした。PNG を保存してください。'
  }
);
