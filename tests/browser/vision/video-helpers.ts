import { doubtAt } from '../../../src/lib/vision/video/doubts.ts';

/** Drops a file from outside the browser, at a point that even a phone's screen has. */
export async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 150, y: 200, data });
}

/** The node `id` of a line, which paints the cell of that index and doubts it. */
export const doubtfulEdit = (id, cell) => ({
  id,
  parent: id - 1,
  move: { cells: [{ index: id, cell }] },
  note: '',
  frame: 120 * id,
  marks: [doubtAt(id, 0)]
});
