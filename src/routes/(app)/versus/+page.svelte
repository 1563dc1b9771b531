<script lang="ts">
  import VersusPage from '$lib/ui/pages/versus/VersusPage.svelte';
</script>

<VersusPage />
