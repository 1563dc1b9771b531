import { untrack } from 'svelte';
import type { Rules } from '$lib/engine/rules.ts';
import type { Finder, Found } from '../play/chain-in-view.svelte.ts';
import { Query, type Search } from '../query.svelte.ts';
import type { Editor } from './editor.svelte.ts';

/**
 * Looks for an editor's triggers in the worker, so that a stroke only has to draw itself. The last answer stands in until
 * the next one comes, but never for another chapter, other rules or a link that is being stepped through: those the editor
 * works out itself, as it does if the worker fails. Make one while a component initialises.
 */
export class ChainFinder implements Finder {
  #last: (Found & { rules: Rules; place: string }) | undefined = $state.raw();
  readonly found: Found | undefined;

  constructor(editor: Editor, search: Search) {
    const { open, player } = editor;
    const query = new Query(search, 'rankedTriggers', () => ({ field: editor.start, rules: editor.rules }));
    this.found = $derived.by(() => {
      const last = this.#last;
      if (last?.rules !== editor.rules || last.place !== open.place) return undefined;
      return last.field === editor.start || !open.step ? last : undefined;
    });
    $effect(() => {
      if (query.waiting) return;
      const { start: field, rules } = editor;
      // Whatever began to play meanwhile is the earlier field's chain.
      if (untrack(() => player.playing && this.#last && this.#last.field !== field)) player.stop();
      this.#last = query.answer && { field, rules, place: open.place, reachable: query.answer };
    });
    $effect(() => {
      editor.finder = this;
      return () => (editor.finder = undefined);
    });
  }

  forget(): void {
    this.#last = undefined;
  }
}
