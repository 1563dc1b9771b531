<script lang="ts">
  import EditorPage from '$lib/ui/pages/editor/EditorPage.svelte';
  import StudyPage from '$lib/ui/parts/sides/StudyPage.svelte';
</script>

<StudyPage page="editor"><EditorPage /></StudyPage>
