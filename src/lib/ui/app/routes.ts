import { base } from '$app/paths';

export const PAGES = {
  editor: '/',
  sandbox: '/sandbox/',
  train: '/train/',
  versus: '/versus/',
  match: '/match/',
  library: '/library/',
  view: '/view/'
} as const;
export type PageName = keyof typeof PAGES;

export const pagePath = (page: PageName): string => base + PAGES[page];
export const pageUrl = (page: PageName): string => location.origin + pagePath(page);
/** `form` is a family's `text`. */
export const drillPath = (form: string): string => `${pagePath('train')}?form=${form}`;

export const pageHere = (): PageName | undefined =>
  (Object.keys(PAGES) as PageName[]).find((page) => pagePath(page) === location.pathname);
