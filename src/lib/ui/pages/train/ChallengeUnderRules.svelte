<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Challenge from '$lib/ui/parts/puzzle/Challenge.svelte';
  import WithCharacters from '$lib/ui/parts/rules/WithCharacters.svelte';

  /** A puzzle that comes back from progress may be under Fever. */
  const props: ComponentProps<typeof Challenge> = $props();
</script>

<WithCharacters chapters={[props.study]}><Challenge {...props} /></WithCharacters>
