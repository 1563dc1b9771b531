import type { ClientInit } from '@sveltejs/kit';

/** The icons and the manifest are linked relative to the first page, and browsers fetch them again on later ones. */
export const init: ClientInit = () => {
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel$=icon], link[rel=manifest]'))
    link.setAttribute('href', link.href);
};
