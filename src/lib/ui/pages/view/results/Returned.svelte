<script lang="ts">
  import { writeUrl } from '$lib/formats/own/url.ts';
  import { guideOf } from '$lib/study/result.ts';
  import type { Study } from '$lib/study/study.ts';
  import { START_VIEW, type View } from '$lib/study/view.ts';
  import { firstView, notedTries, standingsOf } from '$lib/training/tasks/results.ts';
  import Note from '$lib/ui/parts/notes/Note.svelte';
  import Sheet from '$lib/ui/parts/results/Sheet.svelte';
  import Summary from '$lib/ui/parts/results/Summary.svelte';
  import { t as resultText } from '$lib/ui/parts/results/text.ts';
  import { keep } from '../reading-memory.ts';
  import { t } from './text.ts';

  const { result, onopen }: { result: Study; onopen: (view: View) => void } = $props();
  const noted = $derived(notedTries(result));
  let sheet: Sheet | undefined = $state();
  let notesRead = 0;
  let view = $state.raw(START_VIEW);
  const again = $derived(writeUrl({ study: guideOf(result), view: START_VIEW }, location.href));

  /** That URL is often the homework's own, whose answers this tab still has. */
  function startAfresh(url: string): void {
    const name = result.result?.name ?? '';
    keep(new URL(url).hash.slice(1), {
      version: 1,
      view: START_VIEW,
      asking: true,
      atResults: false,
      name,
      sheets: {}
    });
  }
</script>

<div class="row">
  <Summary {result} name={result.result?.name} />
  {#if noted.length}
    <button class="primary" onclick={() => sheet?.pick(noted[notesRead++ % noted.length])}>
      {t.notes(noted.length)}
    </button>
  {/if}
  <button onclick={() => onopen(view)}>{t.inGuide}</button>
  {#if again.ok}<a class="button" href={again.value} onclick={() => startAfresh(again.value)}>
      {t.again}
    </a>{/if}
</div>
{#if standingsOf(result).length}
  <Sheet
    bind:this={sheet}
    viewed={{ study: result, view: firstView(result) }}
    onshow={(shown) => (view = shown)}
  >
    {#snippet notes({ played, at, show, onpoint })}
      {const { note } = $derived(result.chapters[view.chapter])}
      {#each played as { node }, step (node.id)}
        {#if node.note}
          <div class="note">
            <button class="quiet" aria-current={step === at} onclick={() => show(step)}>
              {resultText.move(step + 1)}
            </button>
            <Note text={node.note} {onpoint} />
          </div>
        {/if}
      {/each}
      {#if note}<Note text={note} {onpoint} />
      {:else if !played.some(({ node }) => node.note)}<p class="muted">{t.noNote}</p>{/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  .quiet {
    min-height: 26px;
    padding: 0;
    color: var(--accent);
  }
</style>
