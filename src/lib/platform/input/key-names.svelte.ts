type Keyboard = { getLayoutMap: () => Promise<Map<string, string>> };

const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc'
};

/** What this keyboard has printed on each key, by `KeyboardEvent.code`. */
const printed: Partial<Record<string, string>> = $state({});

/** Only Chromium tells its layout, and not in a frame. Elsewhere a key's letter is known once it has been pressed. */
export function noteKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (/^\S$/.test(key) && !shiftKey && !altKey && !code.startsWith('Numpad')) printed[code] = key;
}

void (globalThis.navigator as { keyboard?: Keyboard } | undefined)?.keyboard?.getLayoutMap().then(
  (layout) => Object.assign(printed, Object.fromEntries(layout)),
  () => {}
);

/** Keys are bound by position, and named by what is printed there. */
export const keyName = (code: string): string =>
  printed[code]?.replace(/[^ß]/, (letter) => letter.toUpperCase()) ??
  SIGNS[code] ??
  code.replace(/^(Key|Digit)/, '');
