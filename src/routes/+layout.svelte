<script lang="ts">
  import '$lib/ui/parts/shell/theme.css';
  import '$lib/ui/parts/shell/base.css';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

{@render children()}
