import { languageChoice } from './language-choice.svelte.ts';

export type Language = 'en' | 'ja';

const browserLanguage: Language = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith('ja')
  ? 'ja'
  : 'en';

export function language(): Language {
  const chosen = languageChoice.source.language;
  return chosen === 'auto' ? browserLanguage : chosen;
}

/**
 * A dictionary that follows the chosen language. Each feature keeps its own, so it loads with the feature, and a key that
 * one language lacks fails the type check.
 */
export const translations = <T extends object>(en: T, ja: NoInfer<T>): Readonly<T> =>
  new Proxy(en, { get: (_, key) => (language() === 'ja' ? ja : en)[key as keyof T] });

const numberFormat = new Intl.NumberFormat('en');
/** Both languages group digits with commas. */
export const figure = (value: number): string => numberFormat.format(value);

export const plural = (count: number, one: string, many: string = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** Those of the parts that say something, one after another. Japanese puts no space between sentences. */
export const sentences = (...parts: (string | false | 0 | undefined)[]): string =>
  parts.filter(Boolean).join(language() === 'ja' ? '' : ' ');

export const aChain = (links: number): string => `${[8, 11, 18].includes(links) ? 'an' : 'a'} ${links}-chain`;

export function ordinal(n: number): string {
  return n + ((n % 100 < 11 || n % 100 > 13 ? ['', 'st', 'nd', 'rd'][n % 10] : '') || 'th');
}

export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
