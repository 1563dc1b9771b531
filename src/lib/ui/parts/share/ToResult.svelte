<script lang="ts">
  import Back from '@lucide/svelte/icons/corner-up-left';
  import { marking } from '$lib/ui/app/marking.svelte.ts';
  import { workIn } from '$lib/ui/app/navigation.ts';
  import { pageHere } from '$lib/ui/app/routes.ts';
  import { words } from '$lib/ui/app/text.ts';

  const { name }: { name: string } = $props();

  function toSheet(): void {
    marking.inEditor = undefined;
    if (pageHere() !== 'editor') workIn('editor');
  }
</script>

<button class="accent" onclick={toSheet}><Back /><span class="one-line">{words.resultOf(name)}</span></button>

<style>
  button {
    flex: none;
  }
</style>
