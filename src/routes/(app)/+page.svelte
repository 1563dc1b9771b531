<script lang="ts">
  import EditorPage from '$lib/ui/pages/editor/EditorPage.svelte';
</script>

<EditorPage />
