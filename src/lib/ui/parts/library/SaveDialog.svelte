<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import {
    addEntry,
    findEntry,
    originOf,
    replaceEntry,
    titleToKeep
  } from '$lib/platform/storage/library/database.ts';
  import { parseTags, type Entry } from '$lib/platform/storage/library/entry.ts';
  import type { Origin } from '$lib/platform/storage/recent.ts';
  import { retitle } from '$lib/study/commands/study-commands.ts';
  import { titleOf as titleOfStudy } from '$lib/study/study.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { failureText, titleOf } from './commands.ts';
  import NamingDialog from './NamingDialog.svelte';
  import { t } from './text.ts';

  type Props = {
    study: ViewedStudy;
    /** The library entry that Replace would write over. */
    origin?: Origin;
    onsaved?: (origin: Origin, title: string) => void;
    onclose: () => void;
  };
  type Naming = Pick<Entry, 'title' | 'tags'>;

  const { study, origin, onsaved, onclose }: Props = $props();
  const finding = untrack(() => origin && findEntry(origin.id).catch(() => undefined));
  let failure = $state('');

  function suggestedFor(entry?: Entry): Naming {
    if (!entry || !origin) return { title: titleOfStudy(study.study), tags: [] };
    return { title: titleToKeep(titleOfStudy(study.study), entry, origin), tags: entry.tags };
  }

  /** What the player left as it was offered follows the library, which may have changed while the dialog was open. */
  function merged(typed: Naming, offered: Naming, latest: Naming): Naming {
    const sameTags = typed.tags.join() === parseTags(offered.tags.join()).join();
    return {
      title: typed.title === offered.title ? latest.title : typed.title,
      tags: sameTags ? latest.tags : typed.tags
    };
  }

  async function write(typed: Naming, replaced?: Entry): ReturnType<typeof replaceEntry> {
    if (!origin || !replaced)
      return { entry: await addEntry(retitle(typed.title)(study), typed.tags), beside: false };
    return replaceEntry(origin, study, (present = replaced) =>
      merged(typed, suggestedFor(replaced), suggestedFor(present))
    );
  }

  async function save(typed: Naming, replaced?: Entry): Promise<void> {
    const saved = await write(typed, replaced).catch((error) => {
      failure = failureText(error);
    });
    if (!saved) return;
    onsaved?.(originOf(saved.entry), saved.entry.title);
    notices.show({
      text: saved.beside ? t.savedBeside : t.saved,
      problem: saved.beside,
      action: { label: t.show, run: () => goto(pagePath('library')) }
    });
    onclose();
  }
</script>

{#await finding then earlier}
  <NamingDialog
    heading={t.saveTitle}
    {...suggestedFor(earlier)}
    onsubmit={(title, tags, choice) => save({ title, tags }, choice === 'replace' ? earlier : undefined)}
    {onclose}
  >
    {#if failure}<p class="note warn" role="alert">{failure}</p>{/if}
    <div class="even">
      <!-- Enter presses the first. -->
      {#if earlier}<button class="primary" value="replace">{t.replace(titleOf(earlier))}</button>{/if}
      <button class={{ primary: !earlier }}>{earlier ? t.saveNew : words.save}</button>
    </div>
  </NamingDialog>
{/await}

<style>
  button {
    overflow-wrap: anywhere;
  }
</style>
