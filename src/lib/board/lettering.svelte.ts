import type { Letters } from '../engine/mark.ts';

let worn: Letters | undefined = $state.raw();

/** The letters that puyos wear in place of faces. A page has one set, so that its field, NEXT and words agree. */
export const lettering = {
  get current(): Letters | undefined {
    return worn;
  },
  /** For an effect: returns the function that takes them off. */
  wear(letters: Letters): () => void {
    worn = letters;
    return () => (worn = undefined);
  }
};
