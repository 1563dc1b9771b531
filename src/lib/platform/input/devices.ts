import { ACTIONS } from './bindings.ts';
import type { Controller } from './controller.ts';
import { isClaimed, isDialogOpen } from './hotkeys.ts';
import { noteKey } from './key-names.svelte.ts';
import { bindingsOf, connectedPads, heldActions } from './pads.ts';
import { settings } from '../storage/settings.svelte.ts';

function pollPad(pad: Gamepad, controller: Controller): void {
  const held = heldActions(pad, bindingsOf(pad.id, settings));
  for (const action of ACTIONS) {
    const source = `pad ${pad.index} ${action}`;
    if (held.includes(action)) controller.press(action, source);
    else controller.release(source);
  }
}

/**
 * Feeds the keyboard and gamepads to one controller, or to two: each then has one key of every binding, and one pad.
 * A lone pad goes to the second player. Returns the function that stops it.
 */
export function connectDevices(controllers: readonly Controller[]): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const releaseAll = (): void => controllers.forEach((controller) => controller.releaseAll());
  const seat = (number: number): Controller => controllers[Math.min(number, controllers.length - 1)];

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || isClaimed(event)) return;
    const action = ACTIONS.find((name) => event.code && settings.bindings[name].keys.includes(event.code));
    if (!action) return;
    noteKey(event);
    event.preventDefault();
    if (!event.repeat) seat(settings.bindings[action].keys.indexOf(event.code)).press(action, event.code);
  }

  let frame = 0;
  function poll(): void {
    cancelAnimationFrame(frame);
    const pads = connectedPads();
    if (!pads.length) return;
    if (!isDialogOpen()) pads.forEach((pad, order) => pollPad(pad, seat(pads.length === 1 ? 1 : order)));
    frame = requestAnimationFrame(poll);
  }

  // Capturing lets a rebound key win over the page's own hotkeys.
  addEventListener('keydown', onkeydown, { signal, capture: true });
  addEventListener('keyup', (event) => controllers.forEach((controller) => controller.release(event.code)), {
    signal
  });
  addEventListener('blur', releaseAll, { signal });
  addEventListener('gamepaddisconnected', releaseAll, { signal });
  addEventListener('gamepadconnected', poll, { signal });
  poll();
  return () => {
    stop.abort();
    cancelAnimationFrame(frame);
    releaseAll();
  };
}
