import type { TrayValue } from '../../engine/scoring/ojama.ts';
import { TONES } from '../backdrop.ts';
import { WIDTH } from '../geometry.ts';
import { box, type Shape } from '../shapes.ts';
import { TRAY_ART } from '../tray-art.ts';

/** The ojama that waits over a field. `final` is true when some of it falls after the next move. */
export interface TrayStill {
  symbols: readonly TrayValue[];
  count: number;
  final: boolean;
}

export const TRAY_HEIGHT = 80;
const SYMBOL_SIZE = 66;
const DANGER = '#ff8296';

export function trayShapes({ symbols, count, final }: TrayStill): Shape[] {
  const drawn = symbols.map((value, order): Shape => {
    const [d, fill, stroke] = TRAY_ART[value];
    const y = (TRAY_HEIGHT - SYMBOL_SIZE) / 2;
    return { x: 10 + order * SYMBOL_SIZE, y, scale: SYMBOL_SIZE / 20, shapes: [{ d, fill, stroke }] };
  });
  const fill = final ? DANGER : TONES.bright;
  return [
    { d: box(0, 0, WIDTH, TRAY_HEIGHT), fill: '#00000033', ...(final && { stroke: DANGER, width: 4 }) },
    ...drawn,
    ...(count ? [{ text: `${count}`, fill, x: WIDTH - 90, y: TRAY_HEIGHT / 2, size: 48 }] : [])
  ];
}
