import type { ClientInit } from '@sveltejs/kit';
import { firstVisit } from '$lib/ui/app/first-visit.svelte.ts';
import { resumeWork } from '$lib/ui/app/workspace.ts';

export const init: ClientInit = () => {
  // The icons and the manifest are linked relative to the first page, and browsers fetch them again on later ones.
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel$=icon], link[rel=manifest]'))
    link.setAttribute('href', link.href);
  return resumeWork().then(() => firstVisit.begin());
};
