<script lang="ts">
  import SandboxPage from '$lib/ui/pages/sandbox/SandboxPage.svelte';
  import OnOpenStudy from '$lib/ui/parts/shell/OnOpenStudy.svelte';
</script>

<OnOpenStudy page="sandbox"><SandboxPage /></OnOpenStudy>
