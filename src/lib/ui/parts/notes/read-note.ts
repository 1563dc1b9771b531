import { Hooks, Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from 'marked';
import { STANDARD_GRID, type Grid } from '$lib/engine/grid.ts';
import { withReferences, type Reference } from './references.ts';
import { leadingUrl, maskVerbatim } from './verbatim.ts';

/** All that a note can hold. */
export type Piece =
  | string
  | Reference
  | { type: 'paragraph' | 'strong' | 'em'; pieces: Piece[] }
  | { type: 'url'; href: string; text: string }
  | { type: 'list'; ordered: boolean; items: { number?: number; pieces: Piece[] }[] };

const UNUSED_SYNTAX =
  'code fences heading lheading hr blockquote html def table escape tag reflink codespan br del autolink';
const DEEPEST = 6;
/** Only a blank line or a list ends it. */
const PARAGRAPH = /^[^\n]+(?:\n(?! *(?:[*+-]|\d+[.)]) )(?=[^\n]*\S)[^\n]+)*/;
const PLAIN_RUN = /^[^][^]*?(?=[*＊_[]|!\[|https?:|$)/i;
/** Markdown refuses **「this」**beside Japanese letters, and knows no full-width stars. */
const STRONG = /^[*＊]{2}([^\s*＊](?:[^\n*＊]*[^\s*＊])?)[*＊]{2}/;

const literal = (raw: string): Tokens.Text => ({ type: 'text', raw, text: raw });
const isSafe = (href: string): boolean => /^https:\/\/[^\s/]/i.test(href);

class NoteTokenizer extends Tokenizer {
  #depth = 0;

  constructor(private readonly grid: Grid) {
    super();
    for (const name of UNUSED_SYNTAX.split(' ')) Object.assign(this, { [name]: () => undefined });
  }

  #nested<Found>(read: () => Found): Found | undefined {
    if (this.#depth === DEEPEST) return undefined;
    this.#depth++;
    const found = read();
    this.#depth--;
    return found;
  }

  override list(source: string): Tokens.List | undefined {
    return this.#nested(() => super.list(source));
  }

  override paragraph(source: string): Tokens.Paragraph | undefined {
    const [raw] = PARAGRAPH.exec(source) ?? [];
    return raw ? { type: 'paragraph', raw, text: raw, tokens: this.lexer.inline(raw) } : undefined;
  }

  override emStrong(
    source: string,
    masked: string,
    before: string = ''
  ): Tokens.Em | Tokens.Strong | undefined {
    const [raw, text] = STRONG.exec(source) ?? [];
    if (raw) return { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) };
    // The stars of 40*8*2 multiply.
    if (/[\d)]/.test(before)) return undefined;
    // A sign that is masked belongs to a row.
    if (masked.at(-source.length) !== source[0]) return undefined;
    return this.#nested(() => super.emStrong(source, masked, before));
  }

  override url(source: string): Tokens.Link | undefined {
    const raw = leadingUrl(source, this.grid);
    return raw ? { type: 'link', raw, href: raw, text: raw, tokens: [] } : undefined;
  }

  override inlineText(source: string): Tokens.Text {
    return literal(PLAIN_RUN.exec(source)![0]);
  }
}

function piecesOf(token: MarkedToken, grid: Grid): Piece[] {
  switch (token.type) {
    case 'space':
      return [];
    case 'paragraph':
    case 'strong':
    case 'em':
      return [{ type: token.type, pieces: allPieces(token.tokens, grid) }];
    case 'list': {
      const items = token.items.map(({ raw, tokens }) => ({
        number: token.ordered ? parseInt(raw) : undefined,
        pieces: allPieces(tokens, grid)
      }));
      return [{ type: 'list', ordered: token.ordered, items }];
    }
    case 'link':
      if (isSafe(token.href) && token.text.trim() && !token.title)
        return [{ type: 'url', href: token.href, text: token.text }];
      break;
    case 'text':
      if (token.tokens) return [{ type: 'paragraph', pieces: allPieces(token.tokens, grid) }];
  }
  return withReferences(token.raw, grid);
}

const allPieces = (tokens: Token[], grid: Grid): Piece[] =>
  (tokens as MarkedToken[]).flatMap((token) => piecesOf(token, grid));

/** Emphasis, lists, https URLs, cells and links. Anything else stays the text that was typed. */
export function readNote(text: string, grid: Grid = STANDARD_GRID): Piece[] {
  const hooks = Object.assign(new Hooks(), { emStrongMask: (source: string) => maskVerbatim(source, grid) });
  return allPieces(new Lexer({ gfm: false, tokenizer: new NoteTokenizer(grid), hooks }).lex(text), grid);
}
