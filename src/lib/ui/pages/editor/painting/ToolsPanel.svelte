<script lang="ts">
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import ExampleList from '../ExampleList.svelte';
  import FieldTools from './FieldTools.svelte';
  import ToolPicker from './ToolPicker.svelte';

  const { editor }: { editor: Editor } = $props();
</script>

<ToolPicker {editor} />
<FieldTools {editor} />
<ExampleList onopen={(study) => openIn('editor', study)} />
