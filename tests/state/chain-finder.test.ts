import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { gridOf } from '$lib/engine/grid.ts';
import { DEFAULT_RULES } from '$lib/engine/rules.ts';
import { NAMED_SIZES, STANDARD_SIZE, withSize } from '$lib/engine/size.ts';
import { mainChain } from '$lib/reading/main-chain.ts';
import { rankedTriggers } from '$lib/reading/ranked-triggers.ts';
import { ChainFinder } from '$lib/state/study/chain-finder.svelte.ts';
import { Editor } from '$lib/state/study/editor.svelte.ts';
import { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
import { resize } from '$lib/study/edits/resize.ts';
import { makeChapter } from '$lib/study/study.ts';
import { newStudy } from '$lib/study/view.ts';
import { mounted } from '../support/runes.svelte.ts';
import { fakeServices } from '../support/services.ts';

const rules = withSize(DEFAULT_RULES, NAMED_SIZES.mini);
const { fieldFromRows, indexAt } = gridOf(rules);
const field = fieldFromRows(['........G.', '........RG', '........RG', '........RG']);

/** An editor whose 2-chain has just been painted down to one link, which the worker has not answered yet. */
async function justPainted() {
  const { search, asked } = fakeServices();
  const open = new OpenStudy({ identity: { id: 'large' }, ...newStudy([makeChapter({ field, rules })]) });
  const editor = new Editor(open, { speed: 1 });
  mounted(() => new ChainFinder(editor, search));
  const answer = () => asked.at(-1).answer(rankedTriggers(asked.at(-1).question.field, rules));
  await answer();
  const before = editor.chain;
  editor.apply(indexAt(9, 4), 'B');
  flushSync();
  return { editor, before, answer, asked };
}

const expectCurrent = (editor) => {
  expect(editor.finding).toBe(false);
  expect(editor.main).toEqual(mainChain(editor.field, editor.rules));
};

test('a stroke on a large field is shown at once, and plays no chain until the worker has answered', async () => {
  const { editor, before, answer } = await justPainted();
  expect(before.links).toHaveLength(2);
  expect(editor.beneath[indexAt(9, 4)]).toBe('B');
  expect(editor.finding).toBe(true);
  expect(editor.chain).toBe(before);
  await answer();
  expectCurrent(editor);
  expect(editor.chain.links).toHaveLength(1);
  expect(editor.mayHoldMore).toBe(false);
});

test.each([
  ['a step', ({ editor }) => editor.player.forward()],
  ['a pin', ({ editor }) => editor.togglePin()],
  ['another size', ({ editor }) => editor.open.run(resize(STANDARD_SIZE))],
  ['a worker that fails', ({ asked }) => asked.at(-1).fail(new Error())]
])('%s never gets the chain of the field before', async (_, act) => {
  const painted = await justPainted();
  await act(painted);
  expectCurrent(painted.editor);
});
