<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { puzzleOf, type Chapter } from '$lib/study/study.ts';
  import { newStudy } from '$lib/study/view.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { t } from './text.ts';

  const { chapter, disabled }: { chapter: Chapter; disabled?: boolean } = $props();
  let sharing = $state(false);
</script>

<button {disabled} onclick={() => (sharing = true)}><Share />{t.share}</button>
{#if sharing}
  <Dialog title={t.share} onclose={() => (sharing = false)}>
    <p class="muted">{t.shareNote}</p>
    <Lazy
      load={() => import('../share/UrlShare.svelte')}
      props={{ page: 'train', viewed: newStudy([puzzleOf(chapter)]) }}
    />
  </Dialog>
{/if}
