<script lang="ts">
  import { isTsu, type Rules } from '$lib/engine/rules.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';

  const { rules }: { rules: Rules } = $props();
</script>

{#if !isTsu(rules)}<Lazy load={() => import('./RuleSetName.svelte')} props={{ rules }} />{/if}
