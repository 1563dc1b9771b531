import type { Marks } from '$lib/board/marks.ts';
import { popOrder } from '$lib/engine/pop-order.ts';
import type { Role } from '$lib/reading/read-field.ts';
import type { Editor } from '$lib/state/study/editor.svelte.ts';

/** What the field shows of its chain: its path with one number a link, or with a number on every piece; the roles; or nothing. */
export type Overlay = 'order' | 'path' | 'roles' | 'plain';

export const ROLE_COLOURS: Record<Role, string> = {
  trigger: '#ffffff',
  upper: '#c6e84f',
  turn: '#ff9d2e',
  base: '#8d7bff',
  tail: '#27d3c3',
  sub: '#ff8fd0',
  waste: '#55536b'
};

export function overlayMarks({ chain, ghosts, reading, drawings }: Editor, overlay: Overlay): Marks {
  if (overlay === 'plain')
    return {
      ghosts: ghosts.filter(
        ({ index }) =>
          !drawings.some((mark) => mark.index === index && ['ghost', 'letter'].includes(mark.kind))
      )
    };
  if (overlay === 'roles')
    return { ghosts, tiles: new Map([...reading.roles].map(([cell, role]) => [cell, ROLE_COLOURS[role]])) };
  return {
    ghosts,
    labels:
      overlay === 'path' ? new Map(reading.path.map((cell, link) => [cell, link + 1])) : popOrder(chain),
    path: reading.path,
    outline: reading.forms.length ? reading.forms.flatMap(({ cells }) => cells) : undefined
  };
}
