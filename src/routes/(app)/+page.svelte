<script lang="ts">
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import EditorPage from '$lib/ui/pages/editor/EditorPage.svelte';
  import StudyPage from '$lib/ui/parts/sides/StudyPage.svelte';
</script>

<StudyPage page="editor">
  <EditorPage />
  {#snippet sheet()}<Lazy
      load={() => import('$lib/ui/pages/results/ResultsPage.svelte')}
      props={{}}
    />{/snippet}
</StudyPage>
