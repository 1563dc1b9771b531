<script lang="ts">
  import { runHotkey } from '$lib/platform/input/hotkeys.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';

  /** Under an open dialog, the keys work only for an `owner` inside it. */
  const { open, owner }: { open: Pick<OpenStudy, 'undo' | 'redo'>; owner?: Element } = $props();
  const redo = (): void => open.redo();
</script>

<svelte:window
  onkeydown={(event) =>
    runHotkey(event, { 'Mod+z': () => open.undo(event.repeat), 'Mod+y': redo, 'Mod+Shift+z': redo }, owner)}
/>
