<script lang="ts">
  import { showOpenStudy } from '$lib/ui/app/study-page.ts';
  import EditorPage from '$lib/ui/pages/editor/EditorPage.svelte';

  showOpenStudy('editor');
</script>

<EditorPage />
