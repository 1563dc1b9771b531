import Down from '@lucide/svelte/icons/arrow-down';
import Left from '@lucide/svelte/icons/arrow-left';
import Right from '@lucide/svelte/icons/arrow-right';
import Up from '@lucide/svelte/icons/arrow-up';

export const DIRECTIONS = [
  { name: 'left', key: 'ArrowLeft', icon: Left, across: -1, up: 0 },
  { name: 'down', key: 'ArrowDown', icon: Down, across: 0, up: -1 },
  { name: 'up', key: 'ArrowUp', icon: Up, across: 0, up: 1 },
  { name: 'right', key: 'ArrowRight', icon: Right, across: 1, up: 0 }
] as const;
