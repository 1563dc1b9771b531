/** The ojama that waits over a field. `coming` is from a chain that is still running, and cannot fall yet. */
export interface Tray {
  final: number;
  coming: number;
}

export const EMPTY_TRAY: Tray = { final: 0, coming: 0 };

export const waitingIn = ({ final, coming }: Tray): number => final + coming;

/** Cancels as much as `ojama` can, and first what would fall first. */
export function offset({ final, coming }: Tray, ojama: number): Tray {
  return { final: Math.max(0, final - ojama), coming: Math.max(0, coming - Math.max(0, ojama - final)) };
}

export const madeFinal = (tray: Tray): Tray => (tray.coming ? { final: waitingIn(tray), coming: 0 } : tray);
