import { figure, plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    player: (number: number): string => `Player ${number}`,
    timeline: 'Timeline',
    instant: (time: string, end: string): string => `${time} of ${end}`,
    first: 'To the start',
    back: 'Previous event',
    forward: 'Next event',
    last: 'To the end',
    chainKeys: 'Previous or next chain',
    play: 'Play',
    pause: 'Pause',
    speed: 'Speed',
    sentSoFar: (ojama: number): string => `${figure(ojama)} ojama sent`,
    placed: (pairs: number): string => `${plural(pairs, 'pair')} placed`,
    split: (offset: number, sent: number): string => `${figure(offset)} offset, ${figure(sent)} sent`,
    won: (name: string): string => `${name} won`,
    draw: 'Draw',
    choked: (time: string): string => `Choked at ${time}`,
    noMoves: (time: string): string => `No moves after ${time}.`,
    noPairs: (time: string): string => `Out of pairs at ${time}.`,
    blocked: (time: string, move: string, columns: number[]): string =>
      `Moves stop at ${time}: ` +
      (columns.length > 1
        ? `columns ${columns.join(', ')} now block ${move}.`
        : columns.length
          ? `column ${columns[0]} now blocks ${move}.`
          : `${move} is now out of reach.`)
  },
  {
    player: (number) => `${number}P`,
    timeline: 'タイムライン',
    instant: (time, end) => `${end} 中 ${time}`,
    first: '最初へ',
    back: '前の場面',
    forward: '次の場面',
    last: '最後へ',
    chainKeys: '前後の連鎖へ',
    play: '再生',
    pause: '一時停止',
    speed: '速さ',
    sentSoFar: (ojama) => `送ったおじゃま${figure(ojama)}個`,
    placed: (pairs) => `${figure(pairs)}手`,
    split: (offset, sent) => `相殺${figure(offset)}・送り${figure(sent)}`,
    won: (name) => `${name}の勝ち`,
    draw: '引き分け',
    choked: (time) => `${time} に窒息`,
    noMoves: (time) => `${time} 以降の手はありません。`,
    noPairs: (time) => `${time} でツモが尽きました。`,
    blocked: (time, move, columns) =>
      `${time} で停止：${columns.length ? `${columns.join('・')}列目が高く、` : ''}${move} に置けません。`
  }
);
