<script lang="ts">
  import EditorPage from '$lib/ui/editor/EditorPage.svelte';
</script>

<EditorPage />
