<script lang="ts">
  import LibraryPage from '$lib/ui/library/LibraryPage.svelte';
</script>

<LibraryPage />
