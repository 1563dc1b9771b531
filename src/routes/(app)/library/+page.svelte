<script lang="ts">
  import type { Snapshot } from '@sveltejs/kit';
  import type { Browsing } from '$lib/ui/pages/library/browsing.ts';
  import LibraryPage from '$lib/ui/pages/library/LibraryPage.svelte';

  let browsing: Browsing = $state({ query: '', order: 'newest' });

  export const snapshot: Snapshot<Browsing> = {
    capture: () => ({ ...browsing }),
    restore: (kept) => (browsing = kept)
  };
</script>

<LibraryPage bind:browsing />
