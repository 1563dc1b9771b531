<script lang="ts">
  import SandboxPage from '$lib/ui/pages/sandbox/SandboxPage.svelte';
  import StudyPage from '$lib/ui/parts/sides/StudyPage.svelte';
</script>

<StudyPage page="sandbox"><SandboxPage /></StudyPage>
