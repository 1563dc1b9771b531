import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    bar: 'Select and zoom',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    whole: 'Whole field',
    pan: { left: 'Pan left', right: 'Pan right', up: 'Pan up', down: 'Pan down' },
    selectFirst: 'Drag over a block, then drag it to move it.',
    otherCorner: 'Now the opposite corner.',
    placeCopy: 'Drag the copy to its place.',
    copy: 'Copy',
    mirror: 'Mirror',
    erase: 'Erase',
    selected: (from: string, to: string): string => `Block from ${from} to ${to}. Arrow keys move it.`
  },
  {
    bar: '範囲選択とズーム',
    zoomIn: '拡大',
    zoomOut: '縮小',
    whole: '全体を表示',
    pan: { left: '左を見る', right: '右を見る', up: '上を見る', down: '下を見る' },
    selectFirst: 'なぞって範囲を選び、ドラッグで動かします。',
    otherCorner: '反対側の角を選びます。',
    placeCopy: 'コピー先へドラッグします。',
    copy: 'コピー',
    mirror: '反転',
    erase: '消去',
    selected: (from, to) => `${from}から${to}までを選択中。矢印キーで動かせます。`
  }
);
