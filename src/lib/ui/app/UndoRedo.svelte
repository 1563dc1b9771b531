<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import IconButton from '../kit/IconButton.svelte';
  import { words } from './text.ts';
  import UndoKeys from './UndoKeys.svelte';

  const { open }: { open: Pick<OpenStudy, 'undo' | 'redo' | 'canUndo' | 'canRedo'> } = $props();
  let buttons: HTMLElement | undefined = $state();
</script>

<UndoKeys {open} owner={buttons} />
<div class="even" bind:this={buttons}>
  <IconButton icon={Undo} label={words.undo} disabled={!open.canUndo} onclick={() => open.undo()} />
  <IconButton icon={Redo} label={words.redo} disabled={!open.canRedo} onclick={() => open.redo()} />
</div>
