// Gamepads without the standard mapping put their d-pad anywhere: on buttons, on two axes, or as a hat on one axis.
import { ACTIONS, type Action } from './bindings.ts';
import type { Settings } from './settings-schema.ts';

/** A button `b3`, an axis's direction `a1+` or `a1-`, or a hat's position `h9:2`, in eighths clockwise from up. */
export type PadInput = string;
export type PadBindings = Record<Action, PadInput>;
type PadState = Pick<Gamepad, 'id' | 'buttons' | 'axes'>;

const PUSHED = 0.5;
const STICK: Partial<PadBindings> = { left: 'a0-', right: 'a0+', down: 'a1+' };

export const connectedPads = (): Gamepad[] =>
  [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);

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

/** The first stick moves the pair too, unless its axis has been given another job. */
export function heldActions(pad: PadState, bound: PadBindings): Action[] {
  const usedAxes = Object.values(bound).map((input) => input.match(/^[ah](\d+)/)?.[1]);
  const onStick = (input?: PadInput): boolean =>
    Boolean(input && !usedAxes.includes(input[1]) && isHeld(pad, input));
  return ACTIONS.filter((action) => isHeld(pad, bound[action]) || onStick(STICK[action]));
}

/** Whatever had the input takes the one that it replaces, so nothing is bound twice. */
export function rebindPad(bound: PadBindings, action: Action, input: PadInput): PadBindings {
  const other = ACTIONS.find((name) => bound[name] === input);
  return { ...bound, ...(other && { [other]: bound[action] }), [action]: input };
}

/**
 * Returns a function that is given each later state of a pad, and tells what was pressed. An axis is told only once it is
 * let go, since that is what sets a hat apart from a stick or a trigger.
 */
export function listenTo(start: PadState): (now: PadState) => PadInput | undefined {
  const rests = [...start.axes];
  let wereDown = start.buttons.map(({ pressed }) => pressed);
  const pushes = new Map<number, { first: number; furthest: number }>();
  return ({ buttons, axes }) => {
    const button = buttons.findIndex(({ pressed }, number) => pressed && !wereDown[number]);
    wereDown = buttons.map(({ pressed }) => pressed);
    if (button >= 0) return `b${button}`;
    for (const [axis, value] of axes.entries()) {
      const push = pushes.get(axis);
      const awayBy = (other: number): number => Math.abs(other - rests[axis]);
      if (isHatAtRest(value)) {
        const position = push && hatPosition(push.first);
        if (position !== undefined) return `h${axis}:${position}`;
        rests[axis] = value;
        pushes.delete(axis);
      } else if (push && awayBy(push.furthest) > PUSHED && awayBy(value) < PUSHED / 2) {
        return `a${axis}${push.furthest > rests[axis] ? '+' : '-'}`;
      } else if (awayBy(value) > 0.1 && awayBy(value) > awayBy(push?.furthest ?? rests[axis])) {
        pushes.set(axis, { first: push?.first ?? value, furthest: value });
      }
    }
  };
}
