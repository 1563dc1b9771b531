<script lang="ts">
  import LibraryPage from '$lib/ui/pages/library/LibraryPage.svelte';
</script>

<LibraryPage />
