<script lang="ts">
  import TrainPage from '$lib/ui/pages/train/TrainPage.svelte';
</script>

<TrainPage />
