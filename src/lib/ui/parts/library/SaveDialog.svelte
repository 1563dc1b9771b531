<script lang="ts">
  import { goto } from '$app/navigation';
  import { putEntry } from '$lib/platform/library/database.ts';
  import { makeEntry } from '$lib/platform/library/entry.ts';
  import type { Study } from '$lib/study/study.ts';
  import { notices } from '../common/notices.ts';
  import { pagePath } from '../common/routes.ts';
  import { words } from '../common/text.ts';
  import { failureOf, origin, titleOf } from './commands.ts';
  import NamingDialog from './NamingDialog.svelte';
  import { t } from './text.ts';

  const {
    study,
    ontitle,
    onclose
  }: { study: Study; ontitle?: (title: string) => void; onclose: () => void } = $props();
  // A study with another title is another study.
  const earlier = $derived(origin.entry?.title === study.title ? origin.entry : undefined);
  let failure = $state('');

  async function save(title: string, tags: string[], choice?: string): Promise<void> {
    const replaced = choice === 'replace' ? earlier : undefined;
    const entry = makeEntry({ ...study, title }, tags, replaced?.id);
    failure = await failureOf(putEntry(entry, replaced));
    if (failure) return;
    origin.entry = entry;
    if (title !== study.title) ontitle?.(title);
    notices.show({ text: t.saved, action: { label: t.show, run: () => goto(pagePath('library')) } });
    onclose();
  }
</script>

<NamingDialog heading={t.saveTitle} title={study.title} tags={earlier?.tags ?? []} onsubmit={save} {onclose}>
  {#if failure}<p class="note warn" role="alert">{failure}</p>{/if}
  <div class="even">
    <button class="primary">{earlier ? t.saveNew : words.save}</button>
    {#if earlier}<button value="replace">{t.replace(titleOf(earlier))}</button>{/if}
  </div>
</NamingDialog>
