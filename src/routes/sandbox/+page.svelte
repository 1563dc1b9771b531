<script lang="ts">
  import SandboxPage from '$lib/ui/sandbox/SandboxPage.svelte';
</script>

<SandboxPage />
