<script lang="ts">
  import { EMPTY_FIELD, type Field } from '$lib/engine/field.ts';
  import { STANDARD_GRID, gridOf } from '$lib/engine/grid.ts';
  import { isPair } from '$lib/engine/pair.ts';
  import type { Size } from '$lib/engine/size.ts';
  import type { Problem } from '$lib/formats/result.ts';
  import { readResultsIn } from '$lib/formats/read-results.ts';
  import { readStudy } from '$lib/formats/read-study.ts';
  import { highlightOf } from '$lib/match/positions.ts';
  import { chooseFile } from '$lib/platform/files.ts';
  import { language } from '$lib/platform/language/i18n.ts';
  import { Replay } from '$lib/study/replay.ts';
  import { isMatch, setupOf } from '$lib/study/study.ts';
  import { newStudy } from '$lib/study/view.ts';
  import { ROOT, lineThrough } from '$lib/study/tree.ts';
  import { pictureOf } from '$lib/training/forms/plans.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { openImported } from '$lib/ui/app/opening.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { VIDEO_TYPES, isVideo } from '../video/choosing.ts';
  import BoardPreview from '../chapters/pasted/BoardPreview.svelte';
  import { offerBranch } from './branch/offering.ts';
  import { importFile, importText, readFormIn, sizeInView, textOfFile } from './importing.ts';
  import { doubtText } from '../chapters/pasted/doubts.ts';
  import { lacksPopSize, offerPopSize } from '../chapters/pasted/pop-size.ts';
  import { holdsResults, takeResults } from './taking-results.ts';
  import { t } from './text.ts';
  import TextProblem from '../chapters/pasted/TextProblem.svelte';

  /** A replay is previewed this many moves in, where its shape has formed. */
  const PREVIEW_MOVE = 20;
  /** A text box takes seconds to lay out megabytes, so a longer file is read without being shown there. */
  const MOST_SHOWN = 20_000;

  const { onclose }: { onclose: () => void } = $props();
  let text = $state('');
  let fileText = $state('');
  let size = $state.raw(sizeInView());
  const several = $derived(readResultsIn(text));
  const read = $derived(several ? { ok: true as const, value: several.results[0] } : readStudy(text, size));
  const doubt = $derived(doubtText(read));
  const form = $derived(readFormIn(text));
  const chapters = $derived(read.ok ? read.value.study.chapters : []);
  const first = $derived(chapters.at(0));
  const grid = $derived(first && !form?.ok ? gridOf(first.rules) : STANDARD_GRID);
  const queue = $derived(first?.sides[0].queue ?? []);
  let problem: Problem | undefined = $derived.by(() => {
    const held = form ?? read;
    return !held.ok && text.trim() ? held.error : undefined;
  });
  const line = $derived(lineThrough(first?.tree ?? [], ROOT));
  const previewed = $derived(line.slice(0, PREVIEW_MOVE).at(-1));
  const match = $derived(first && isMatch(first) ? highlightOf(first) : undefined);
  const fields: readonly Field[] = $derived.by(() => {
    if (form?.ok) return [pictureOf(form.value)];
    if (match) return match.fields;
    if (!first || !previewed) return [first?.sides[0].field ?? EMPTY_FIELD];
    return [new Replay(setupOf(first)).turnAt(first.tree, previewed.id)!.landing.field];
  });

  async function load(file: File): Promise<void> {
    if (file.type.startsWith('image/') || isVideo(file)) {
      onclose();
      return importFile(file);
    }
    const loaded = await textOfFile(file);
    if (loaded.ok) text = fileText = loaded.value;
    else problem = loaded.error;
  }

  function open(): void {
    const [viewed, said] = [read.ok && read.value, doubt];
    if (form) importText(text);
    else if (several) void takeResults(several);
    else if (first && lacksPopSize(first, text))
      offerPopSize(first, (board) => openImported(newStudy([board]), said));
    else if (viewed) offerBranch(viewed.study, () => openImported(viewed, said));
    onclose();
  }

  function openAt(offered: Size): void {
    size = offered;
    open();
  }
</script>

<Dialog title={words.import} {onclose}>
  <div class="columns">
    <div class="stack">
      <!-- svelte-ignore a11y_autofocus -->
      <textarea
        class="mono"
        rows="7"
        aria-label={t.importLabel}
        placeholder={t.importLabel}
        spellcheck="false"
        bind:value={
          () => (text.length > MOST_SHOWN && text === fileText ? '' : text), (typed) => (text = typed)
        }
        autofocus></textarea>
      {#if problem}
        <TextProblem {problem} {text} {size} onsize={openAt} />
      {:else if doubt}
        <p class="note warn" role="alert">{doubt}</p>
      {:else if form?.ok}
        <p class="note good">{t.holdsForm(form.value.name[language()])}</p>
      {:else if several}
        <p class="note good">{holdsResults(several)}</p>
      {:else if chapters.length > 1}
        <p class="note good">{t.holdsGuide(chapters.length)}</p>
      {:else if match}
        <p class="note good">{t.holdsMatch(match.pairs)}</p>
      {:else if queue.length || line.length}
        <p class="note good">{t.holds(queue.filter(isPair).length, line.length)}</p>
      {:else}
        <p class="muted">{t.importHint}</p>
      {/if}
    </div>
    {#each fields as field, seat (seat)}<BoardPreview {field} {grid} label={t.preview} />{/each}
  </div>
  <div class="even">
    <button onclick={() => chooseFile(load, 'image/*')}>{t.choosePicture}</button>
    <button onclick={() => chooseFile(load, VIDEO_TYPES)}>{t.chooseVideo}</button>
    <button onclick={() => chooseFile(load)}>{t.chooseFile}</button>
    <button class="primary" disabled={!first && !form?.ok} onclick={open}>{t.open}</button>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-auto-columns: 30%;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .even button {
    padding: 0 4px;
  }
  @media (max-width: 479px) {
    .even {
      grid-auto-flow: row;
      grid-template-columns: 1fr 1fr;
    }
  }
  @media (max-height: 500px) {
    .columns {
      grid-auto-columns: 100px;
    }
    textarea {
      height: 7em;
    }
  }
</style>
