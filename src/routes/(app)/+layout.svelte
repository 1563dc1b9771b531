<script lang="ts">
  import type { Snippet } from 'svelte';
  import Shell from '$lib/ui/parts/shell/Shell.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<Shell>{@render children()}</Shell>
