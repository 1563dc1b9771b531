import type { AddedPuyo } from '$lib/engine/field.ts';
import { keyed } from '$lib/reading/key-puyos.ts';
import { reachableChains } from '$lib/reading/main-chain.ts';
import { isClearlyLonger, type IntendedChain } from '$lib/search/intended-chain.ts';
import { Query, type Search } from '../query.svelte.ts';
import type { ChainInView } from './chain-in-view.svelte.ts';

export interface Offer {
  links: number;
  keys: number;
  added: AddedPuyo[];
}

/**
 * The intended chain of the field in view, where it is clearly longer than the main one. A field that the search refuses
 * has none. Make one while a component initialises.
 */
export function intendedOffer(inView: ChainInView, search: Search): { readonly current: Offer | undefined } {
  const { start: field, rules } = $derived(inView);
  const query = new Query(search, 'plausibleChain', () =>
    inView.mayHoldMore ? { field, rules } : undefined
  );

  function offerOf(found: IntendedChain): Offer | undefined {
    const links = found.chain.links.length;
    const keys = keyed(field, found.added, rules)?.keys.length;
    const main = reachableChains(field, rules).at(0);
    return keys && isClearlyLonger(found, main) ? { links, keys, added: found.added } : undefined;
  }
  const current = $derived(query.answer && offerOf(query.answer));
  return {
    get current() {
      return current;
    }
  };
}
