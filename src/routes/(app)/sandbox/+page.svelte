<script lang="ts">
  import { showOpenStudy } from '$lib/ui/app/study-page.ts';
  import SandboxPage from '$lib/ui/pages/sandbox/SandboxPage.svelte';

  showOpenStudy('sandbox');
</script>

<SandboxPage />
