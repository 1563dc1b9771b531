import type { Identity } from '$lib/state/study/open-study.svelte.ts';

/** A result opens on its sheet, in the editor's place. */
export const marking: {
  /** The id of the result that the coach has taken from its sheet into the editor. */
  inEditor?: Identity['id'];
  /** The sheet gives way to the table of all results of its guide. */
  table?: boolean;
} = $state({});
