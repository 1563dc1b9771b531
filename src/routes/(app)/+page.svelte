<script lang="ts">
  import EditorPage from '$lib/ui/pages/editor/EditorPage.svelte';
  import OnOpenStudy from '$lib/ui/parts/shell/OnOpenStudy.svelte';
</script>

<OnOpenStudy page="editor"><EditorPage /></OnOpenStudy>
