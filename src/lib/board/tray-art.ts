import type { TrayValue } from '../engine/scoring/ojama.ts';

/** Each symbol of a tray, in a square 20 units wide. */
export const TRAY_ART: Record<TrayValue, [d: string, fill: string, stroke: string]> = {
  1: ['M5 14a5 5 0 1 0 10 0a5 5 0 1 0-10 0', '#cbd2de', '#6f7a8f'],
  6: ['M1.5 10.5a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0', '#cbd2de', '#6f7a8f'],
  30: ['M5 3l9-1 5 8-3 9H4l-3-8z', '#e0604e', '#8c2a1c'],
  180: ['M10 1l2.7 6 6.3.6-4.8 4.4 1.5 6.5L10 15l-5.7 3.5L5.8 12 1 7.6 7.3 7z', '#ffd03b', '#ab7100'],
  360: ['M12 1.5a8.7 8.7 0 1 0 6.5 12.5A7.5 7.5 0 0 1 12 1.5z', '#ffe68a', '#ab7100'],
  720: ['M3 18L1 5l5 5 4-8 4 8 5-5-2 13z', '#ffab2e', '#9c5400']
};
