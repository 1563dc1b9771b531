<script lang="ts">
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import Exits from '../Exits.svelte';
  import { t } from './text.ts';

  const { reader, hash }: { reader: Reader; hash: string } = $props();
</script>

<!-- What would give a task away, offered once it is solved or given up. -->
{#if reader.chapter.tree.length}<button onclick={() => reader.readAnswer()}>{t.readAnswer}</button>{/if}
<Exits {reader} {hash} />
