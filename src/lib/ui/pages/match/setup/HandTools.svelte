<script lang="ts">
  import { runHotkey } from '$lib/platform/input/hotkeys.ts';
  import type { MatchEditor } from '$lib/state/match/match-editor.svelte.ts';
  import MarkTools from '$lib/ui/parts/marks/MarkTools.svelte';
  import { BRUSHES } from '$lib/ui/parts/painting/brushes.ts';
  import Palette from '$lib/ui/parts/painting/Palette.svelte';

  const { editor }: { editor: MatchEditor } = $props();
  const hotkeys = Object.fromEntries(BRUSHES.map(([cell, key]) => [key, () => editor.pick(cell)]));
</script>

<svelte:document onkeydown={(event) => editor.mode === 'painting' && runHotkey(event, hotkeys)} />
{#if editor.mode === 'painting'}
  <Palette painter={editor} inRow />
{:else if editor.mode === 'marking'}
  <MarkTools owner={editor} inRows />
{/if}
