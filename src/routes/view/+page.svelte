<script lang="ts">
  import ViewPage from '$lib/ui/pages/view/ViewPage.svelte';
</script>

<ViewPage />
