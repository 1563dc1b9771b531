<script lang="ts">
  import { firstVisit } from '$lib/ui/app/first-visit.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { roomy } from '$lib/ui/kit/screen.ts';
  import EditorPage from '$lib/ui/pages/editor/EditorPage.svelte';
  import Welcome from '$lib/ui/pages/editor/welcome/Welcome.svelte';
  import StudyPage from '$lib/ui/parts/sides/StudyPage.svelte';
</script>

<StudyPage page="editor">
  {#if firstVisit.welcomes && roomy.current}<Welcome beside />{/if}
  <EditorPage />
  {#snippet sheet()}<Lazy
      load={() => import('$lib/ui/pages/results/ResultsPage.svelte')}
      props={{}}
    />{/snippet}
</StudyPage>
