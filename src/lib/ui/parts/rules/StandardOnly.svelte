<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isStandard } from '$lib/engine/size.ts';
  import { openStudy } from '$lib/ui/app/workspace.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import type { StandardFeature } from './size-text.ts';

  const { feature, children }: { feature: StandardFeature; children: Snippet } = $props();
</script>

<!-- Whatever needs a 6 × 12 field stands in this. For a chapter of another size, a line says so and offers a way on. -->
{#if isStandard(openStudy.chapter.rules)}
  {@render children()}
{:else}
  <Lazy load={() => import('./OffLine.svelte')} props={{ feature }} />
{/if}
