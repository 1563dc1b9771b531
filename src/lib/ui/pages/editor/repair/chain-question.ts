import type { ChainQuestion } from '$lib/search/repair/followed-chain.ts';
import type { Editor } from '$lib/state/study/editor.svelte.ts';

export const chainQuestion = ({ start, rules, trigger, reachable }: Editor): ChainQuestion => ({
  field: start,
  rules,
  picked: trigger === reachable[0]?.trigger ? undefined : trigger
});
