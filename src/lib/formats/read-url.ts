import type { Chapter } from '../study/study.ts';
import { newStudy, type ViewedStudy } from '../study/view.ts';
import { readIshikawa } from './foreign/ishikawa.ts';
import { readInosendo, readNexus } from './foreign/nexus.ts';
import { readPndsng } from './foreign/pndsng.ts';
import { readPon2 } from './foreign/pon2.ts';
import { readPuyop } from './foreign/puyop.ts';
import { MAX_URL_LENGTH, decodeHash } from './own/url.ts';
import { refuse } from './problems.ts';
import { attempt } from './result.ts';

/** Each reader takes all that follows the host, percent-decoded. */
const READERS = new Map<string, (rest: string) => Chapter>([
  ['puyop.com', readPuyop],
  ['ishikawapuyo.net', readIshikawa],
  ['ips.karou.jp', readIshikawa],
  ['puyonexus.com', readNexus],
  ['puyonexus.net', readNexus],
  ['inosendo.com', readInosendo],
  ['pndsng.com', readPndsng],
  ['1st.geocities.jp', readPndsng],
  ['24ik.github.io', readPon2],
  ['izumiya-keisuke.github.io', readPon2]
]);
const HOSTS = [...READERS.keys()].join('|').replaceAll('.', '\\.');
/** A known host, not as the tail of another name, and then the characters that a chat leaves in a URL. */
const FOREIGN_URL = new RegExp(`(?<![\\w.-])(?:www\\.)?(${HOSTS})(/[!#-&(-;=?-[\\]-_a-z~]*)`, 'gi');
const OUR_HASH = /(?:#|^\s*)(r\d+(?:-|%2d)[\w%-]*)/gi;

/** What follows the `#` in each of our URLs in a text. */
export const ownHashesIn = (text: string): string[] => [...text.matchAll(OUR_HASH)].map(([, hash]) => hash);

function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return refuse('urlDamaged');
  }
}

/** Takes off what belongs to the message around a URL: closing brackets, markup and punctuation, but not full stops. */
function withoutWrapping(rest: string, before: string): string {
  const inBrackets = /\[(url=)?(https?:\/\/)?$/i.test(before);
  const bare = rest.split(/\]\(|\[\/url\]/i)[0];
  const tail = rest.includes('(') ? /[,;:!*]|\)(?!\w)/ : /[,;:!*)]/;
  const sized = /^.*?(\(|%28)\d+,\d+(,\d+)?(\)|%29)/.exec(bare)?.[0] ?? '';
  const inner =
    sized +
    bare
      .slice(sized.length)
      .split(tail)[0]
      .replace(/(?<=\?.*\w)\?+$|~~$/, '');
  return inBrackets && bare === rest ? inner.replace(/\][^\]]*$/, '') : inner;
}

function readForeign(host: string, wrapped: string, before: string): Chapter {
  if (wrapped.length > MAX_URL_LENGTH) refuse('urlTooLong', { limit: MAX_URL_LENGTH });
  const read = READERS.get(host.toLowerCase())!;
  const rest = percentDecode(withoutWrapping(wrapped.replaceAll('&amp;', '&'), before)).replaceAll('‾', '~');
  // Timelines shorten a URL with an ellipsis, and what is left would read as another board.
  if (rest.endsWith('...') && !/~|field=[^&]*$/.test(rest)) refuse('urlDamaged');
  // A full stop is a character of some formats, and otherwise ends the sentence.
  const whole = attempt(() => read(rest));
  return whole.ok ? whole.value : read(rest.replace(/\.$/, ''));
}

/** The study behind the one URL in a text, or undefined if it holds none of a known site. Nothing is fetched. */
export function readUrlIn(message: string): ViewedStudy | undefined {
  const text = message.replaceAll('‾', '~').replaceAll('…', '...');
  const readers = [
    ...ownHashesIn(text).map((hash) => () => decodeHash(hash)),
    ...[...text.matchAll(FOREIGN_URL)].map(
      ({ 1: host, 2: rest, index }) =>
        () =>
          newStudy([readForeign(host, rest, text.slice(Math.max(0, index - 16), index))])
    )
  ];
  // A Markdown link repeats its URL, and a message may also name a site's front page.
  const results = readers.slice(0, 8).map(attempt);
  const studies = results.flatMap((result) => (result.ok ? [result.value] : []));
  if (new Set(studies.map((study) => JSON.stringify(study))).size > 1) refuse('severalBoards');
  return studies[0] ?? readers[0]?.();
}
