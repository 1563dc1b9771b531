import type { Action } from '$lib/platform/input/bindings.ts';
import { touchScreen } from '$lib/ui/kit/screen.ts';
import { keysOf } from '../play/key-help.ts';
import { t } from './text.ts';

const keys = (action: Action): string => keysOf(action).join(' / ');

export const howToPlay = (): string =>
  touchScreen.current
    ? t.howToTouch
    : t.howToPlay(keys('left'), keys('right'), keys('turnRight'), keys('down'));
