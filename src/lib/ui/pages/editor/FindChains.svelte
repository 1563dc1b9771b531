<script lang="ts">
  import { ChainFinder } from '$lib/state/study/chain-finder.svelte.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { search } from '$lib/ui/app/searching.ts';

  const { editor }: { editor: Editor } = $props();
  // svelte-ignore state_referenced_locally (A page has one editor.)
  new ChainFinder(editor, search);
</script>
