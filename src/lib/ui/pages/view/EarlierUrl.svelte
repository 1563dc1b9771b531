<script lang="ts">
  import { readHash } from '$lib/formats/own/url.ts';
  import type { Result } from '$lib/formats/result.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';

  const { hash, onread }: { hash: string; onread: (read: Result<ViewedStudy>) => void } = $props();

  // Only a URL of an earlier version needs this reader, so only such a URL fetches it.
  $effect(() => onread(readHash(hash)));
</script>
