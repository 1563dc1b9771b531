<script lang="ts">
  import SandboxPage from '$lib/ui/pages/sandbox/SandboxPage.svelte';
</script>

<SandboxPage />
