<script lang="ts" module>
  export type StudyDialog = 'share' | 'import' | 'save';
</script>

<script lang="ts">
  import type { Chain } from '$lib/engine/chain.ts';
  import type { Field } from '$lib/engine/field.ts';
  import { boardText } from '$lib/formats/board-text.ts';
  import { isTextEntry, runHotkey } from '$lib/platform/input/hotkeys.ts';
  import type { Origin, StudyPage } from '$lib/platform/storage/recent.ts';
  import { withTitle } from '$lib/study/chapters.ts';
  import type { Study } from '$lib/study/study.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { notices } from '$lib/ui/app/notices.ts';
  import { autosave, openStudy } from '$lib/ui/app/workspace.ts';
  import { clipboardText } from './clipboard.ts';

  interface Props {
    page: StudyPage;
    study: Study;
    /** The field and the chain that go out as text and images. */
    field: Field;
    chain: Chain;
    dialog?: StudyDialog;
  }
  let { page, study, field, chain, dialog = $bindable() }: Props = $props();

  function onclose(): void {
    dialog = undefined;
  }

  function onsaved(origin: Origin, title: string): void {
    openStudy.runOnWhole((whole) => ({ study: withTitle(whole, title) }));
    autosave.setOrigin(origin);
  }

  function oncopy(event: ClipboardEvent): void {
    if (isTextEntry(event.target) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', boardText(field));
    notices.show({ text: clipboardText.copied });
  }
</script>

<!-- Apart from their buttons, which move when a phone is turned. -->
<svelte:document {oncopy} onkeydown={(event) => runHotkey(event, { 'Mod+s': () => (dialog = 'save') })} />
{#if dialog === 'share'}
  <Lazy load={() => import('./ShareDialog.svelte')} props={{ page, study, field, chain, onclose }} />
{:else if dialog === 'import'}
  <Lazy load={() => import('./ImportDialog.svelte')} props={{ onclose }} />
{:else if dialog === 'save'}
  <Lazy
    load={() => import('../library/SaveDialog.svelte')}
    props={{ study: openStudy.study, origin: openStudy.identity.origin, onsaved, onclose }}
  />
{/if}
