<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import { fillOf } from '$lib/formats/own/url-fill.ts';
  import { writeUrl } from '$lib/formats/own/url.ts';
  import { isGuide, isMatch, isPuzzle, puzzleOf, taskOf } from '$lib/study/study.ts';
  import { START_VIEW, chapterInView, newStudy, type ViewedStudy } from '$lib/study/view.ts';
  import { pageUrl, type PageName } from '$lib/ui/app/routes.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import UnfinishedTasks from '../chapters/UnfinishedTasks.svelte';
  import { saveStudyFile } from './saving.ts';
  import { t } from './text.ts';
  import UrlShare from './UrlShare.svelte';

  type Purpose = keyof typeof t.purposes;

  const { page, viewed }: { page: PageName; viewed: ViewedStudy } = $props();
  const forReaders = untrack(() => isGuide(viewed.study) || Boolean(taskOf(viewed.study.chapters[0])));
  const usual: Purpose[] = forReaders ? ['read', 'edit', 'embed'] : ['edit', 'read', 'embed'];
  const chapter = $derived(chapterInView(viewed));
  const purposes: Purpose[] = $derived(isPuzzle(chapter) ? [...usual, 'solve'] : usual);
  let purpose = $state(usual[0]);
  let fromHere = $state(!forReaders);

  const shared = $derived(purpose === 'edit' || fromHere ? viewed : { ...viewed, view: START_VIEW });
  const editedOn = $derived(isMatch(chapter) ? 'match' : page);
  const target = $derived(purpose === 'edit' ? editedOn : 'view');
  const written = $derived(writeUrl(shared, pageUrl(target)));
  const percent = $derived(written.ok ? Math.ceil(100 * fillOf(shared, written.value)) : 100);
</script>

{#snippet room()}
  <div class="row">
    <meter min="0" max="100" high="90" optimum="0" value={percent} aria-label={t.fill}></meter>
    <small class="muted grow">{written.ok ? t.filled(percent, written.value.length) : t.overfull}</small>
    <button class={{ primary: !written.ok }} title={t.fileHint} onclick={() => saveStudyFile(viewed)}>
      <Download />{t.saveFile}
    </button>
  </div>
{/snippet}

{#if written.ok || isPuzzle(chapter)}
  <div class="segments" role="group" aria-label={t.purpose}>
    {#each purposes as name (name)}
      <button aria-pressed={name === purpose} onclick={() => (purpose = name)}>{t.purposes[name]}</button>
    {/each}
  </div>
{/if}
{#if purpose !== 'solve'}<UnfinishedTasks chapters={viewed.study.chapters} />{/if}
{#if purpose === 'solve'}
  <p class="muted">{t.purposeHints.solve}</p>
  <UrlShare page="train" viewed={newStudy([puzzleOf(chapter)])} />
{:else if written.ok}
  <p class="muted">{t.purposeHints[purpose]}</p>
  {#if purpose !== 'edit'}<Switch
      label={t.fromHere}
      checked={fromHere}
      onchange={(on) => (fromHere = on)}
    />{/if}
  {#if purpose === 'embed'}
    <Lazy load={() => import('./embed/EmbedShare.svelte')} props={{ viewed, fromHere, url: written.value }} />
    {@render room()}
  {:else}
    <UrlShare page={target} viewed={shared}>{@render room()}</UrlShare>
  {/if}
{:else}
  <p class="note warn" role="alert">{t.tooBig} {t.fileHint}</p>
  {@render room()}
{/if}

<style>
  small {
    min-width: 9em;
  }
</style>
