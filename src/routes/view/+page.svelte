<script lang="ts">
  import { browser } from '$app/environment';
  import ViewPage from '$lib/ui/pages/view/ViewPage.svelte';
</script>

{#if browser}<ViewPage />{/if}
