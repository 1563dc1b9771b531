import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    tools: { paint: 'Paint', insert: 'Insert', delete: 'Delete', select: 'Select' },
    toolHints: {
      paint: 'Click or drag to paint; right-click erases',
      insert: 'Insert into a column, pushing it up',
      delete: 'Delete from a column, closing the gap',
      select: 'Select a block to move, copy or mirror'
    },
    putDown: (tool: string): string => `${tool} is on. Go back to painting`,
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
    tools: { paint: '塗る', insert: '挿入', delete: '削除', select: '選択' },
    toolHints: {
      paint: 'クリックやドラッグで塗り、右クリックで消します',
      insert: '列に挿入して上を押し上げます',
      delete: '列から抜いて上を詰めます',
      select: '範囲を選んで移動・コピー・反転します'
    },
    putDown: (tool) => `${tool}をやめて「塗る」に戻す`,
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
