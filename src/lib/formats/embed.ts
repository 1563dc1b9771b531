import { shortenToPoints } from '../study/shorten.ts';

export const MAX_CAPTION = 80;

export interface EmbedSize {
  width: number;
  height: number;
}

const READER_SIZE: EmbedSize = { width: 720, height: 560 };

const asAttribute = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The HTML that puts the viewer on another site's page. */
export const embedSnippet = (
  url: string,
  title: string,
  { width, height }: EmbedSize = READER_SIZE
): string =>
  `<iframe src="${asAttribute(url)}" title="${asAttribute(title)}" width="${width}" height="${height}" loading="lazy" style="max-width:100%;border:0"></iframe>`;

export const asCaption = (text: string): string =>
  shortenToPoints(text.trim().replace(/\s+/g, ' '), MAX_CAPTION).trimEnd();

/** A URL of the viewer, changed to show the board alone. */
export function boardOnlyUrl(viewerUrl: string, caption: string): string {
  const url = new URL(viewerUrl);
  url.search = caption ? `board&${new URLSearchParams({ caption })}` : 'board';
  return url.href;
}

export const captionIn = (search: string): string =>
  asCaption(new URLSearchParams(search).get('caption') ?? '');
