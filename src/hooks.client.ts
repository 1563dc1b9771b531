import type { ClientInit } from '@sveltejs/kit';

export const init: ClientInit = () => {
  // A page may be asked for by the name of its file, which the router does not know.
  const { pathname, search, hash } = location;
  if (pathname.endsWith('/index.html'))
    history.replaceState(history.state, '', pathname.replace(/index\.html$/, '') + search + hash);
  // The icons and the manifest are linked relative to the first page, and browsers fetch them again on later ones.
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel$=icon], link[rel=manifest]'))
    link.setAttribute('href', link.href);
};
