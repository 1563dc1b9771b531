import { gridOf } from '../../engine/grid.ts';
import { DEFAULT_RULES } from '../../engine/rules.ts';
import { SIZE_LIMITS, STANDARD_SIZE, withSize, type Size } from '../../engine/size.ts';
import { refuse } from '../problems.ts';
import { makeChapter, type Chapter } from '../../study/study.ts';
import { goalOf } from '../../study/task.ts';
import { studyWriter } from './between-edits.ts';
import { fieldOfLetters, lettersOf, recode } from './cells.ts';
import { lossesOf } from './losses.ts';

const CODES = '012345678ABC';
const CELLS = '.OWIRBYGPHNS';

/** What was written for `w`, `h` and `hr`. */
type Figures = readonly (string | null | undefined)[];

/** As on the site, a figure that is missing or out of range is the usual one. */
function readSize([w, h, hr]: Figures): Size {
  function read(text: Figures[number], name: keyof Size): number {
    const figure = Number(text);
    if (!(figure >= SIZE_LIMITS[name].least && figure <= SIZE_LIMITS[name].most)) return STANDARD_SIZE[name];
    return Number.isInteger(figure) ? figure : refuse('urlPart', { part: 'field' });
  }
  return { columns: read(w, 'columns'), rows: read(h, 'rows'), hidden: read(hr, 'hidden') as Size['hidden'] };
}

/** The cells, perhaps after a size in brackets. */
function readCells(text: string, figures: Figures = []): Chapter {
  const sized = /^\((\d+),(\d+)(?:,(\d+))?\)/.exec(text);
  const rules = withSize(DEFAULT_RULES, readSize(sized?.slice(1) ?? figures));
  const letters = recode(text.slice(sized?.[0].length), CODES, CELLS);
  return makeChapter({ rules, field: fieldOfLetters(letters, gridOf(rules)) });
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
  const tag = /[<[]puyochain([^>\]]{0,80})[>\]]([^<[]{0,2000})[<[]\/puyochain/i.exec(text);
  if (!tag) return undefined;
  const size = ['w', 'h', 'hr'].map(
    (name) => new RegExp(`\\b${name}\\s*=\\s*["']?\\s*(\\d+)`, 'i').exec(tag[1])?.[1]
  );
  return readCells(tag[2].replace(/\s/g, ''), size);
}

export const readInosendo = (rest: string): Chapter =>
  readCells(/^\/puyo\/rensim\/?\?\??([^&#]*)/.exec(rest)?.[1] ?? refuse('noBoardInUrl'));

export const writeNexus = studyWriter((chapter, node) => {
  const [{ field, queue, deal }] = chapter.sides;
  const grid = gridOf(chapter.rules);
  const { columns, rows, hidden } = grid.size;
  const cells = recode(lettersOf(field, grid), CELLS, CODES).replace(/^0+/, '') || '0';
  return {
    url: `https://puyonexus.com/chainsim/?w=${columns}&h=${rows}${hidden > 1 ? `&hr=${hidden}` : ''}&chain=${cells}`,
    losses: lossesOf(chapter, node, {
      pairs: queue.length || deal,
      goal: goalOf(chapter),
      deal: false,
      branches: false,
      timing: false
    })
  };
}, 'anySize');
