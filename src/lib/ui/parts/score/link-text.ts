import { ordinal, plural, translations } from '$lib/platform/language/i18n.ts';

/** What a board says of its chain. Apart from the score panel's words, which the viewer does not load. */
export const linkText = translations(
  {
    pickedTrigger: 'Picked trigger',
    withKeys: (keys: number): string => `with ${plural(keys, 'key puyo')}`,
    call: (n: number): string => `${n}-chain!`,
    over: (n: number): string => `The ${n}-chain is over`,
    seconds: (n: string): string => `${n} s`,
    pace: (time: string, ojama: string): string => `${time} · ${ojama} ojama a second`,
    puyos: (n: number): string => plural(n, 'puyo'),
    sides: {
      point: (n: number): string => plural(n, 'point puyo'),
      cracked: (n: number): string => `${n} hard, cracked`,
      shattered: (n: number): string => `${n} hard, cleared`
    },
    nthLink: (n: number): string => `${ordinal(n)} link`,
    colours: (n: number): string => plural(n, 'colour'),
    groups: (sizes: number[]): string =>
      sizes.length > 1 ? `groups of ${sizes.join(', ')}` : `a group of ${sizes[0]}`,
    announce: (link: number, formula: string, ojama: number): string =>
      `Link ${link}: ${formula}. ${ojama} ojama.`
  },
  {
    pickedTrigger: '指定発火点',
    withKeys: (keys) => `（キーぷよ${keys}個）`,
    call: (n) => `${n}れんさ！`,
    over: (n) => `${n}連鎖が終わりました`,
    seconds: (n) => `${n}秒`,
    pace: (time, ojama) => `${time}・毎秒おじゃま${ojama}個`,
    puyos: (n) => `${n}個消し`,
    sides: {
      point: (n) => `得点ぷよ${n}個`,
      cracked: (n) => `固ぷよ${n}個にひび`,
      shattered: (n) => `固ぷよ${n}個消去`
    },
    nthLink: (n) => `${n}連鎖目`,
    colours: (n) => `${n}色`,
    groups: (sizes) => `${sizes.join('・')}連結`,
    announce: (link, formula, ojama) => `${link}連鎖目：${formula}。おじゃま${ojama}個。`
  }
);
