import { expect, test, vi } from 'vitest';
import {
  bindingsOf,
  connectedPads,
  heldActions,
  listenTo,
  rebindPad
} from '../../../src/lib/platform/input/pads.ts';
import { parseSettings } from '../../../src/lib/platform/storage/settings-schema.ts';

const HAT_AT_REST = 9 / 7;
const hat = (position) => position / 3.5 - 1;
const pad = (axes, ...down) => ({
  id: 'Stick',
  axes,
  buttons: Array.from({ length: 12 }, (_, number) => ({ pressed: down.includes(number) }))
});
const standard = bindingsOf('Stick', parseSettings({}));

/** What is heard as the third axis takes these values, one after another, and stays at the last. */
function heard(...values) {
  const [start, ...later] = [...values, ...Array(5).fill(values.at(-1))].map((value) => pad([0, 0, value]));
  return later.map(listenTo(start)).find(Boolean);
}

test.each([
  ['a stick pushed left', [0.04, -0.3, -1, -0.1], 'a2-'],
  ['a trigger, which rests at one end', [-1, 0.2, 1, -1], 'a2+'],
  ['a hat pushed left', [HAT_AT_REST, hat(6), HAT_AT_REST], 'h2:6'],
  ['a hat that slips to a diagonal', [HAT_AT_REST, hat(3), hat(2), hat(2), hat(1), HAT_AT_REST], 'h2:2'],
  ['a trigger that had read 0 until then', [0, -0.9, 0, 1, 0, -1], 'a2+'],
  ['nothing while a stick is still held', [0, -0.4, -1], undefined],
  ['a hat pushed down that had read 0 until then', [0, hat(4), HAT_AT_REST], 'h2:4'],
  ['a hat pushed up that had read 0 until then', [0, hat(0), HAT_AT_REST], 'h2:0'],
  ['a hat that only wakes up', [0, HAT_AT_REST, HAT_AT_REST], undefined],
  ['a stick that drifts', [0, 0.2, 0.3, 0], undefined]
])('binding hears %s', (_, values, input) => expect(heard(...values)).toBe(input));

test('a button that was down already is not heard', () => {
  const listen = listenTo(pad([], 3));
  expect([listen(pad([], 3)), listen(pad([], 3, 7))]).toEqual([undefined, 'b7']);
});

test('a hat holds its direction, and both of them on a diagonal', () => {
  const bound = { ...standard, left: 'h2:6', right: 'h2:2', down: 'h2:4', hint: 'h2:0' };
  const held = (value) => heldActions(pad([0, 0, value]), bound).join();
  expect([0, 1, 2, 3, 4, 5, 6, 7].map(hat).map(held)).toEqual([
    'hint',
    'right,hint',
    'right',
    'right,down',
    'down',
    'left,down',
    'left',
    'left,hint'
  ]);
  expect([HAT_AT_REST, 23 / 7, 0].map(held)).toEqual(['', '', '']);
});

test('the first stick steers until that direction has another job, and a hat at rest there does not', () => {
  expect(heldActions(pad([1, 1], 0), standard)).toEqual(['right', 'down', 'turnLeft']);
  expect(heldActions(pad([1, 0]), { ...standard, turnRight: 'a0+' })).toEqual(['turnRight']);
  expect(heldActions(pad([0, 1]), { ...standard, turnRight: 'a1-' })).toEqual(['down']);
  expect(heldActions(pad([HAT_AT_REST, 0]), standard)).toEqual([]);
});

test('each kind of pad has its own bindings, which start from those of the first release', () => {
  const bindings = { turnLeft: { keys: ['KeyZ', ''], pad: 7 } };
  const swapped = rebindPad(standard, 'turnLeft', 'b1');
  const settings = parseSettings({ bindings, pads: { Stick: swapped } });
  expect(bindingsOf('Stick', settings)).toMatchObject({ turnLeft: 'b1', turnRight: 'b0' });
  expect(bindingsOf('Other', settings)).toMatchObject({ turnLeft: 'b7', turnRight: 'b1' });
});

test('pads are listed without the empty slots, and there are none where the browser withholds them', () => {
  const stick = pad([0, 0]);
  vi.stubGlobal('navigator', { getGamepads: () => [null, stick] });
  expect(connectedPads()).toEqual([stick]);
  vi.stubGlobal('navigator', {
    getGamepads() {
      throw new DOMException('Disallowed by permissions policy', 'SecurityError');
    }
  });
  expect(connectedPads()).toEqual([]);
  vi.stubGlobal('navigator', {});
  expect(connectedPads()).toEqual([]);
});
