<script lang="ts">
  import VersusPage from '$lib/ui/versus/VersusPage.svelte';
</script>

<VersusPage />
