<script lang="ts">
  import { EMPTY_FIELD, type Field } from '$lib/engine/field.ts';
  import { gridOf } from '$lib/engine/grid.ts';
  import { DEFAULT_RULES } from '$lib/engine/rules.ts';
  import { sizeOf, withSize, type Size } from '$lib/engine/size.ts';
  import { restoreStudy } from '$lib/formats/own/stored.ts';
  import { readStudy } from '$lib/formats/read-study.ts';
  import type { Result } from '$lib/formats/result.ts';
  import { isStudyFile } from '$lib/formats/study-file.ts';
  import { matchFrom } from '$lib/match/positions.ts';
  import type { Entry } from '$lib/platform/storage/library/entry.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { guideOf } from '$lib/study/result.ts';
  import { addChapters, chapterFrom, underRules } from '$lib/study/commands/guide-commands.ts';
  import { MAX_CHAPTERS, MAX_TITLE, isMatch, makeChapter, type Chapter } from '$lib/study/study.ts';
  import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import BoardPreview from './pasted/BoardPreview.svelte';
  import { doubtText } from './pasted/doubts.ts';
  import { lacksPopSize, offerPopSize } from './pasted/pop-size.ts';
  import TextProblem from './pasted/TextProblem.svelte';
  import LibraryPicker from './LibraryPicker.svelte';
  import { t } from './text.ts';

  type Source = keyof typeof t.sources;

  const { open, field, onclose }: { open: OpenStudy; field?: Field; onclose: () => void } = $props();
  let source = $state<Source>('here');
  let title = $state('');
  let text = $state('');
  let filed: Result<ViewedStudy> | undefined = $state.raw();
  /** What the screenshot reader said of the filed board. */
  let remark = $state('');
  let picked: Entry | undefined = $state.raw();
  /** A size that was offered for one text, and taken. */
  let offered: { text: string; size: Size } | undefined = $state.raw();

  const pasted = $derived(source === 'pasted' ? text : '');
  const size = $derived(offered?.text === pasted ? offered.size : sizeOf(open.chapter.rules));
  const here = (): Chapter =>
    isMatch(open.chapter) ? matchFrom(open.chapter, open.view) : chapterFrom(open.chapter, open.node, field);
  const read: Result<ViewedStudy> | undefined = $derived.by(() => {
    if (source === 'here') return { ok: true, value: newStudy([here()]) };
    if (source === 'empty')
      return { ok: true, value: newStudy([makeChapter({ rules: withSize(DEFAULT_RULES, size) })]) };
    if (source === 'library') return picked && restoreStudy(picked.study);
    return text.trim() ? readStudy(text, size) : filed;
  });
  const chapters = $derived(
    (read?.ok ? guideOf(read.value.study).chapters : []).map((chapter) =>
      source === 'library' ? chapter : underRules(chapter, open.chapter.rules)
    )
  );
  const grid = $derived(gridOf(chapters[0]?.rules ?? DEFAULT_RULES));
  const doubt = $derived(read && doubtText(read));
  const room = $derived(MAX_CHAPTERS - open.chapters.length);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const [first, ...others] = chapters;
    const titled = { ...first, title: title.trim() || first.title };
    const study = open;
    const add = (chapter: Chapter): void => void study.runOnWhole(addChapters([chapter, ...others]));
    if (lacksPopSize(first, pasted)) offerPopSize(titled, add);
    else add(titled);
    onclose();
  }

  function takeText(taken: string): void {
    source = 'pasted';
    text = taken;
    filed = undefined;
  }

  function takeFiled(result: Result<ViewedStudy>, said: string = ''): void {
    takeText('');
    [filed, remark] = [result, said];
  }

  async function takeFile(event: Event, data: DataTransfer | null): Promise<void> {
    const file = data?.files[0];
    if (!file) return;
    event.preventDefault();
    if (file.type.startsWith('image/')) {
      const { openScreenshot } = await import('../screenshot/opening.ts');
      return openScreenshot(file, (value, said) => takeFiled({ ok: true, value }, said));
    }
    const content = await (await import('../share/importing.ts')).textOfFile(file);
    if (content.ok && !isStudyFile(content.value)) takeText(content.value);
    else takeFiled(content.ok ? readStudy(content.value) : content);
  }

  /** Left to the page, a paste would close the dialog and lose its title. */
  function onpaste(event: ClipboardEvent): void {
    const given = event.clipboardData?.getData('text/plain') ?? '';
    if (!given) return void takeFile(event, event.clipboardData);
    if (event.target instanceof HTMLInputElement && !/^https?:\/\/|\n/.test(given.trim())) return;
    if (event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    takeText(given);
  }
</script>

<svelte:document onpastecapture={onpaste} ondropcapture={(event) => takeFile(event, event.dataTransfer)} />
<Dialog title={t.add} {onclose}>
  <form class="stack" {onsubmit}>
    <label class="stack">
      {t.chapterTitle}
      <!-- svelte-ignore a11y_autofocus -->
      <input
        bind:value={title}
        maxlength={MAX_TITLE}
        placeholder={chapters[0]?.title || t.optional}
        autofocus
      />
    </label>
    <div class="segments" role="group" aria-label={t.source}>
      {#each Object.keys(t.sources) as Source[] as name (name)}
        <button type="button" aria-pressed={name === source} onclick={() => (source = name)}>
          {t.sources[name]}
        </button>
      {/each}
    </div>
    <div class="columns">
      <div class="stack">
        {#if source === 'pasted'}
          <textarea
            rows="4"
            aria-label={t.pasteLabel}
            placeholder={t.pasteLabel}
            spellcheck="false"
            bind:value={text}></textarea>
        {:else if source === 'library'}
          <LibraryPicker bind:picked />
        {:else}
          <p class="muted">{t.about[source === 'here' && isMatch(open.chapter) ? 'match' : source]}</p>
        {/if}
        {#if read && !read.ok}
          <TextProblem
            problem={read.error}
            text={pasted}
            {size}
            onsize={(taken) => (offered = { text, size: taken })}
          />
        {:else if chapters.length > room}
          <p class="note warn" role="alert">{t.noRoom(chapters.length, room)}</p>
        {:else if doubt}
          <p class="note warn" role="alert">{doubt}</p>
        {:else if remark && read === filed}
          <p class="note" role="status">{remark}</p>
        {/if}
      </div>
      {#each chapters[0]?.sides ?? [{ field: EMPTY_FIELD }] as side, seat (seat)}
        <BoardPreview field={side.field} {grid} label={t.preview} />
      {/each}
    </div>
    <button class="primary" disabled={!chapters.length || chapters.length > room}>
      {t.addCount(chapters.length)}
    </button>
  </form>
</Dialog>

<style>
  .segments button {
    padding: 0 4px;
  }
  .columns {
    display: grid;
    grid-auto-columns: min(28%, 15dvh);
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 10px;
  }
</style>
