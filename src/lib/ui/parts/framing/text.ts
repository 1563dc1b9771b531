import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    help: 'Drag a frame over the field: its 6 columns and 12 visible rows. Drag a corner to adjust it.',
    keys: 'The frame. Arrow keys move it, and with Shift resize it.',
    frame: (n: number): string => `Frame ${n}`,
    add: 'Add a second frame',
    remove: 'Remove this frame',
    read: (count: number): string => (count > 1 ? 'Read both frames' : 'Read the frame'),
    cancel: 'Cancel'
  },
  {
    help: 'フィールド（6列・見えている12段）をドラッグで囲んでください。角をドラッグすると調整できます。',
    keys: '枠。矢印キーで移動、Shift と矢印キーで大きさを変えます。',
    frame: (n) => `枠${n}`,
    add: '2つ目の枠を追加',
    remove: 'この枠を削除',
    read: (count) => (count > 1 ? '両方の枠を読み取る' : '枠の中を読み取る'),
    cancel: 'キャンセル'
  }
);
