import { flushSync } from 'svelte';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES } from '$lib/engine/rules.ts';
import { restoreStudy, storeStudy } from '$lib/formats/own/stored.ts';
import { intendedChain, readStudy, writeUrl } from '$lib/index.ts';
import { loadPin, savePin } from '$lib/platform/storage/editor-memory.ts';
import { intendedOffer } from '$lib/state/play/intended-offer.svelte.ts';
import { Editor } from '$lib/state/study/editor.svelte.ts';
import { Reader } from '$lib/state/viewer/reader.svelte.ts';
import { changeSetup, deleteLine, describe as retitled } from '$lib/study/commands/chapter-commands.ts';
import { EXAMPLES } from '$lib/study/examples.ts';
import { mirrorField, shiftField } from '$lib/study/edits/field-edits.ts';
import { duplicateChapter } from '$lib/study/commands/guide-commands.ts';
import { board, moveTo, valueOf } from '../support/boards.ts';
import { flatStudy } from '../support/flat.ts';
import { mounted } from '../support/runes.svelte.ts';
import { fakeServices, opened } from '../support/services.ts';

const GTR = board('RGB.../RRGB../GGBB..');
const BLUE = { column: 5, colour: 'B' };
const STAIRS = board('.G.Y../.RGBY./.RGBY./.RGBY.');
const { added: ADDED } = await intendedChain(STAIRS);

const editing = (parts) => new Editor(opened(parts), { speed: 1 });
const linksOf = ({ chain }) => chain.links.length;
const readerOf = ({ open }) => new Reader(valueOf(restoreStudy(storeStudy(open.viewed))));

describe('a picked trigger', () => {
  test('stays with its chapter, for the author and the reader', () => {
    const editor = editing({ field: GTR });
    editor.open.runOnWhole(duplicateChapter);
    editor.pickTrigger(BLUE);
    for (const [chapter, links] of [
      [0, 3],
      [1, 1]
    ]) {
      editor.open.goToChapter(chapter);
      expect(linksOf(editor)).toBe(links);
      const reader = readerOf(editor);
      expect([0, 1].map((number) => (reader.open(number), linksOf(reader.shown)))).toEqual([3, 1]);
    }
  });

  test('ends with Clear, and comes back with one undo', () => {
    const editor = editing({ field: GTR });
    editor.pickTrigger(BLUE);
    editor.clear([]);
    expect(editor.open.chapter.trigger).toBeUndefined();
    editor.open.undo();
    expect(editor.picked).toMatchObject(BLUE);
    editor.open.undo();
    expect([editor.picked, linksOf(editor)]).toEqual([undefined, 3]);
  });

  test('follows its puyos in one step of undo, and ends where they leave it', () => {
    const editor = editing({ field: GTR });
    editor.pickTrigger(BLUE);
    editor.transform(mirrorField(GTR), (trigger) => ({ ...trigger, column: 2 }));
    expect([editor.picked, linksOf(editor)]).toMatchObject([{ column: 2, colour: 'B' }, 1]);
    editor.open.undo();
    expect([editor.field, editor.picked]).toMatchObject([GTR, BLUE]);
    editor.transform(shiftField(GTR, 2, 0), (trigger) => ({ ...trigger, column: 7 }));
    expect(editor.open.chapter.trigger).toBeUndefined();
  });

  test('is no change when it is the best one', () => {
    const editor = editing({ field: GTR });
    editor.pickTrigger(editor.trigger);
    expect(editor.open.canUndo).toBe(false);
  });

  test('is read, written and removed by programs as `view.trigger`', () => {
    const again = (study) => valueOf(readStudy(valueOf(writeUrl(study, 'https://example.org/'))));
    const view = { node: 0, step: 0, seconds: 0 };
    const study = again(flatStudy({ field: GTR, view: { ...view, trigger: BLUE } }));
    expect(study.view.trigger).toEqual(BLUE);
    expect(again({ ...study, view })).toEqual({ ...study, view });
  });
});

describe('the intended chain', () => {
  test('is what the roles, the pin and the reader follow, until it is switched off', () => {
    const editor = editing({ field: STAIRS });
    editor.showIntended(ADDED);
    expect([linksOf(editor), editor.keys.length, editor.ghosts.length, editor.reading.recovery]).toEqual([
      4, 1, 2, 1
    ]);
    expect(readerOf(editor).shown.chain).toEqual(editor.chain);
    editor.togglePin();
    savePin(editor.pinned);
    expect(loadPin()).toEqual(editor.pinned);
    editor.showIntended();
    expect(linksOf(editor)).toBe(2);
    editor.clear([]);
    editor.restorePinned();
    expect(linksOf(editor)).toBe(4);
  });

  test('ends when its field changes, and not before', () => {
    const editor = editing({ field: STAIRS });
    editor.showIntended(ADDED);
    editor.open.run(retitled({ title: 'Stairs' }));
    editor.open.run(changeSetup({ rules: { ...DEFAULT_RULES, rate: 30 } }));
    expect(linksOf(editor)).toBe(4);
    editor.apply(5, 'P');
    expect([editor.open.chapter.intended, linksOf(editor)]).toEqual([undefined, 2]);
    editor.open.undo();
    expect(linksOf(editor)).toBe(4);
  });

  test('belongs to its move, which a URL numbers afresh', () => {
    const editor = editing({ field: STAIRS, queue: ['PP'] });
    for (const move of ['3u', '6u']) {
      editor.go(0);
      editor.open.play(moveTo(move));
    }
    editor.showIntended(ADDED);
    editor.go(1);
    expect(editor.keys).toBeUndefined();
    editor.open.run(deleteLine);
    editor.go(2);
    expect(linksOf(readerOf(editor).shown)).toBe(4);
    editor.open.run(deleteLine);
    expect(editor.open.chapter.intended).toBeUndefined();
  });

  function offering(field) {
    const { search, asked } = fakeServices();
    const editor = editing({ field });
    return { editor, asked, offer: mounted(() => intendedOffer(editor, search)) };
  }

  test('is offered for the field in view alone, and not where the search refuses', async () => {
    const { editor, asked, offer } = offering(STAIRS);
    await asked[0].answer(await intendedChain(STAIRS));
    expect(offer.current).toEqual({ links: 4, keys: 1, added: ADDED });
    editor.apply(5, 'S');
    expect(offer.current).toBeUndefined();
    flushSync();
    await asked[1].fail(new Error('unsupportedCells'));
    expect(offer.current).toBeUndefined();
  });

  test('is not searched for in a finished chain, such as the one that a newcomer meets', () =>
    expect([EXAMPLES.gtr, EXAMPLES.long].flatMap((field) => offering(field).asked)).toEqual([]));
});
