import type { Frame } from '$lib/vision/picture/pixels.ts';

/** A picture as the page shows it. Frames are measured in its width and height. */
export interface Shown {
  url: string;
  width: number;
  height: number;
}

/** A frame to start from, in the middle of the picture. A picture in a field's shape is likely cropped to one. */
export function middleOf({ width, height }: Shown): Frame {
  if (Math.abs(height / width - 2) < 0.1) return { x: 0, y: 0, width, height };
  const tall = 0.8 * Math.min(height, 2 * width);
  return { x: (width - tall / 2) / 2, y: (height - tall) / 2, width: tall / 2, height: tall };
}

/** Where the other player's field usually is: across the middle, or at the far edge if that is too near. */
export function opposite(frame: Frame, { width }: Shown): Frame {
  const mirrored = width - frame.x - frame.width;
  const farEdge = mirrored < frame.x ? 0 : width - frame.width;
  return { ...frame, x: Math.abs(mirrored - frame.x) < frame.width ? farEdge : mirrored };
}
