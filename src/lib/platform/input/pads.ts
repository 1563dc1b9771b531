// Gamepads without the standard mapping put their d-pad anywhere: on buttons, on two axes, or as a hat on one axis.
import { ACTIONS, type Action } from './bindings.ts';
import type { Settings } from '../storage/settings-schema.ts';

/** A button `b3`, an axis's direction `a1+` or `a1-`, or a hat's position `h9:2`, in eighths clockwise from up. */
export type PadInput = string;
export type PadBindings = Record<Action, PadInput>;
type PadState = Pick<Gamepad, 'id' | 'buttons' | 'axes'>;

const PUSHED = 0.5;
const STILL_SAMPLES = 5;
const STICK: Partial<PadBindings> = { left: 'a0-', right: 'a0+', down: 'a1+' };

/** There are none where the browser withholds them, as it does under a host's permissions policy. */
export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** A hat that is let go reads beyond an axis's range. */
const isHatAtRest = (value: number): boolean => Math.abs(value) > 1.1;

/** The eight positions lie evenly from −1 to 1. The 0 of a hat that has not been touched yet is none of them. */
function hatPosition(value: number): number | undefined {
  const position = (value + 1) * 3.5;
  return !isHatAtRest(value) && Math.abs(position - Math.round(position)) < 0.25
    ? Math.round(position)
    : undefined;
}

function isHeld({ buttons, axes }: PadState, input: PadInput = ''): boolean {
  const [number, bound] = input.match(/\d+/g)?.map(Number) ?? [];
  if (input[0] === 'b') return Boolean(buttons[number]?.pressed);
  if (input[0] === 'a')
    return !isHatAtRest(axes[number]) && axes[number] * (input.endsWith('-') ? -1 : 1) > PUSHED;
  const position = hatPosition(axes[number]);
  // A diagonal holds both of its neighbours, so that a pair can move while it drops.
  return position === bound
    ? position !== undefined
    : bound % 2 === 0 && [1, 7].includes((position! - bound + 8) % 8);
}

/** A kind of pad is known by its `id`, and starts from the standard buttons. */
export function bindingsOf(
  id: string | undefined,
  { bindings, pads }: Pick<Settings, 'bindings' | 'pads'>
): PadBindings {
  const standard = ACTIONS.map((action) => [
    action,
    bindings[action].pad < 0 ? '' : `b${bindings[action].pad}`
  ]);
  return { ...Object.fromEntries(standard), ...pads[id ?? ''] };
}

/** The first stick moves the pair too, in each direction that has not been given another job. */
export function heldActions(pad: PadState, bound: PadBindings): Action[] {
  const isTaken = (input: PadInput): boolean =>
    Object.values(bound).some((other) => other === input || other.startsWith(`h${input[1]}:`));
  const onStick = (input?: PadInput): boolean => Boolean(input && !isTaken(input) && isHeld(pad, input));
  return ACTIONS.filter((action) => isHeld(pad, bound[action]) || onStick(STICK[action]));
}

/** Whatever had the input takes the one that it replaces, so nothing is bound twice. */
export function rebindPad(bound: PadBindings, action: Action, input: PadInput): PadBindings {
  const other = ACTIONS.find((name) => bound[name] === input);
  return { ...bound, ...(other && { [other]: bound[action] }), [action]: input };
}

/** What an axis was, given its values from its rest until it has come to rest again. */
function inputOf(axis: number, values: number[]): PadInput | undefined {
  const [start, end] = [values[0], values.at(-1)!];
  if (isHatAtRest(end)) {
    // A thumb rolls over the diagonals, so the position held longest is the one meant.
    const positions = values.map(hatPosition).filter((position) => position !== undefined);
    const timeAt = (position: number): number => positions.filter((other) => other === position).length;
    return positions.length
      ? `h${axis}:${positions.toSorted((a, b) => timeAt(b) - timeAt(a))[0]}`
      : undefined;
  }
  const [furthest] = values.toSorted((a, b) => Math.abs(b - end) - Math.abs(a - end));
  // A trigger reads 0 until it is first touched, and rests at one end from then on.
  const isLetGo = Math.abs(end - start) < PUSHED / 2 || (start === 0 && furthest * Math.sign(end) < -PUSHED);
  return isLetGo && Math.abs(furthest - end) > PUSHED ? `a${axis}${furthest > end ? '+' : '-'}` : undefined;
}

/**
 * Returns a function that is given each later state of a pad, and tells what was pressed. An axis is told only once it is
 * let go, since that is what sets a hat apart from a stick or a trigger.
 */
export function listenTo(start: PadState): (now: PadState) => PadInput | undefined {
  const histories = start.axes.map((value) => [value]);
  let wereDown = start.buttons.map(({ pressed }) => pressed);
  return ({ buttons, axes }) => {
    const button = buttons.findIndex(({ pressed }, number) => pressed && !wereDown[number]);
    wereDown = buttons.map(({ pressed }) => pressed);
    if (button >= 0) return `b${button}`;
    for (const [axis, values] of histories.entries()) {
      values.push(axes[axis]);
      const isStill = values.slice(-STILL_SAMPLES).every((value) => Math.abs(value - axes[axis]) < 0.05);
      const input = isStill && inputOf(axis, values);
      if (input) return input;
    }
  };
}
