<script lang="ts">
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { childrenOf } from '$lib/study/tree.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { t } from '../text.ts';

  const { open, ongo }: { open: OpenStudy; ongo: (node: number) => void } = $props();
  const hasBranch = $derived(open.line.some(({ parent }) => childrenOf(open.tree, parent).length > 1));
  let isShown = $state(false);
</script>

{#if hasBranch}
  <button onclick={() => (isShown = true)}>{t.compare}</button>
  {#if isShown}
    <Lazy
      load={() => import('./CompareDialog.svelte')}
      props={{ open, ongo, onclose: () => (isShown = false) }}
    />
  {/if}
{/if}
