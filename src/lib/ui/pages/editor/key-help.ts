import { translations } from '$lib/platform/language/i18n.ts';
import type { Editor } from '$lib/state/study/editor.svelte.ts';
import type { KeyHelp } from '$lib/ui/app/page-info.svelte.ts';
import { t as scoreText } from '$lib/ui/parts/score/text.ts';
import { t as paintingText } from './painting/text.ts';
import { t as editorText } from './text.ts';

const t = translations(
  {
    brush: 'Red, green, blue, yellow, purple, ojama',
    moreBrushes: 'Point, hard, sun, iron, wall',
    eraser: 'Eraser',
    cursor: 'Show the cursor; arrows then move it and the keys above paint',
    apply: 'Use the tool at the cursor',
    column: 'Insert into or delete from the column',
    leave: 'Hide the cursor',
    block: 'Copy, mirror or erase the block; arrows move it',
    zoom: 'Zoom in, zoom out, pan',
    hint: 'Hint for the next pair',
    history: 'Undo, redo',
    clipboard: 'Copy the field as text, paste'
  },
  {
    brush: '赤・緑・青・黄・紫・おじゃま',
    moreBrushes: '得点・固・太陽・鉄・壁',
    eraser: '消しゴム',
    cursor: 'カーソルを表示（矢印で移動、上のキーで配置）',
    apply: 'カーソル位置でツールを使う',
    column: '列に挿入・列から削除',
    leave: 'カーソルを隠す',
    block: '範囲のコピー・反転・消去（矢印で移動）',
    zoom: '拡大・縮小・表示位置の移動',
    hint: '次のツモのヒント',
    history: '元に戻す・やり直す',
    clipboard: 'フィールドを文字でコピー・貼り付け'
  }
);

export function keyHelpOf(editor: Editor): KeyHelp {
  const blockHelp: KeyHelp = [[['C', 'F', 'Delete'], t.block]];
  const zoomHelp: KeyHelp = [[['+', '-', 'Ctrl+←↓↑→'], t.zoom]];
  return [
    [['←', '→', ',', '.'], scoreText.keys.step],
    [['Home', 'End'], scoreText.keys.ends],
    [['Space'], scoreText.keys.play],
    [['1', '2', '3', '4', '5', '6'], t.brush],
    [['7', '8', '9', 'I', 'W'], t.moreBrushes],
    [['0'], t.eraser],
    [['↑', '↓'], t.cursor],
    [['Enter'], t.apply],
    [['Insert', 'Delete'], t.column],
    [['Esc'], t.leave],
    [['M'], editorText.marks],
    [['S'], paintingText.toolHints.select],
    ...(editor.selecting ? blockHelp : []),
    ...(editor.isLarge ? zoomHelp : []),
    [['H'], t.hint],
    [['Ctrl+Z', 'Ctrl+Y'], t.history],
    [['Ctrl+C', 'Ctrl+V'], t.clipboard]
  ];
}
