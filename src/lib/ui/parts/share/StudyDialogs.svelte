<script lang="ts" module>
  export type StudyDialog = 'share' | 'import' | 'save';
</script>

<script lang="ts">
  import type { Field } from '$lib/engine/field.ts';
  import { gridOf } from '$lib/engine/grid.ts';
  import { boardText } from '$lib/formats/board-text.ts';
  import { isTextEntry, runHotkey } from '$lib/platform/input/hotkeys.ts';
  import type { Origin, StudyPage } from '$lib/platform/storage/recent.ts';
  import type { ShownChain } from '$lib/state/play/chain-in-view.svelte.ts';
  import { retitle } from '$lib/study/commands/study-commands.ts';
  import { chapterInView, type ViewedStudy } from '$lib/study/view.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { notices } from '$lib/ui/app/notices.ts';
  import { autosave, openStudy } from '$lib/ui/app/workspace.ts';
  import { clipboardText } from './clipboard.ts';

  interface Props {
    page: StudyPage;
    viewed: ViewedStudy;
    /** The field that goes out as text, and the chain that goes out as images. A match has neither. */
    field?: Field;
    shown?: ShownChain;
    dialog?: StudyDialog;
  }
  let { page, viewed, field, shown, dialog = $bindable() }: Props = $props();

  function onclose(): void {
    dialog = undefined;
  }

  function onsaved(origin: Origin, title: string): void {
    openStudy.runOnWhole(retitle(title));
    void autosave.setOrigin(origin);
  }

  function oncopy(event: ClipboardEvent): void {
    if (!field || isTextEntry(event.target) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', boardText(field, gridOf(chapterInView(viewed).rules)));
    notices.show({ text: clipboardText.copied });
  }
</script>

<!-- Apart from their buttons, which move when a phone is turned. -->
<svelte:document {oncopy} onkeydown={(event) => runHotkey(event, { 'Mod+s': () => (dialog = 'save') })} />
{#if dialog === 'share'}
  <Lazy load={() => import('./ShareDialog.svelte')} props={{ page, viewed, field, shown, onclose }} />
{:else if dialog === 'import'}
  <Lazy load={() => import('./ImportDialog.svelte')} props={{ onclose }} />
{:else if dialog === 'save'}
  <Lazy
    load={() => import('../library/SaveDialog.svelte')}
    props={{ study: openStudy.viewed, origin: autosave.standingOf().origin, onsaved, onclose }}
  />
{/if}
