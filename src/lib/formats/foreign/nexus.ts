import { COLUMNS, VISIBLE_ROWS } from '../../engine/field.ts';
import { refuse } from '../problems.ts';
import { makeChapter, type Chapter } from '../../study/study.ts';
import { goalOf } from '../../study/task.ts';
import { studyWriter } from './between-edits.ts';
import { fieldOfLetters, lettersOf, recode } from './cells.ts';
import { lossesOf } from './losses.ts';

const CODES = '012345678ABC';
const CELLS = '.OWIRBYGPHNS';

type Size = readonly (string | null | undefined)[];

/** As on the site, a size that is missing or out of range is the usual one. */
function checkSize([w, h, hr]: Size): void {
  const within = (text: Size[number], least: number, most: number, usual: number): number =>
    Number(text) >= least && Number(text) <= most ? Number(text) : usual;
  const size = {
    columns: within(w, 3, 16, COLUMNS),
    rows: within(h, 6, 26, VISIBLE_ROWS),
    hidden: within(hr, 1, 2, 1)
  };
  if (size.columns !== COLUMNS || size.rows !== VISIBLE_ROWS || size.hidden !== 1) refuse('otherSize', size);
}

/** The cells, perhaps after a size in brackets. */
function readCells(text: string, size: Size = []): Chapter {
  const sized = /^\((\d+),(\d+)(?:,(\d+))?\)/.exec(text);
  checkSize(sized?.slice(1) ?? size);
  return makeChapter({ field: fieldOfLetters(recode(text.slice(sized?.[0].length), CODES, CELLS)) });
}

export function readNexus(rest: string): Chapter {
  if (/^\/chainsim\/(chain|image|api\/info)\//.test(rest)) refuse('nexusId');
  const direct = /^\/chainsim\/?(?:\?\?([^&#]*)|chainimage\.php\/(.*)\.png)/.exec(rest);
  if (direct) return readCells(direct[1] ?? direct[2]);
  const query = new URLSearchParams(/^\/chainsim[^?]*\?([^#]*)/.exec(rest)?.[1]);
  if (query.has('id')) refuse('nexusId');
  return readCells(
    query.get('chain') ?? refuse('noBoardInUrl'),
    ['w', 'h', 'hr'].map((name) => query.get(name))
  );
}

/** The wiki's and the forum's `puyochain` tags. */
export function readNexusTag(text: string): Chapter | undefined {
  const tag = /[<[]puyochain([^>\]]{0,80})[>\]]([^<[]{0,600})[<[]\/puyochain/i.exec(text);
  if (!tag) return undefined;
  const size = ['w', 'h', 'hr'].map((name) => new RegExp(`\\b${name}=["']?(\\d+)`).exec(tag[1])?.[1]);
  return readCells(tag[2].replace(/\s/g, ''), size);
}

export const readInosendo = (rest: string): Chapter =>
  readCells(/^\/puyo\/rensim\/?\?\??([^&#]*)/.exec(rest)?.[1] ?? refuse('noBoardInUrl'));

export const writeNexus = studyWriter((chapter, node) => {
  const [{ field, queue, deal }] = chapter.sides;
  const cells = recode(lettersOf(field), CELLS, CODES).replace(/^0+/, '') || '0';
  return {
    url: `https://puyonexus.com/chainsim/?w=6&h=12&chain=${cells}`,
    losses: lossesOf(chapter, node, {
      pairs: queue.length || deal,
      goal: goalOf(chapter),
      deal: false,
      branches: false,
      timing: false
    })
  };
});
