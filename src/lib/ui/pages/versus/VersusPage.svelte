<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import Arena from './Arena.svelte';
  import { current } from '$lib/ui/parts/versus/current.ts';
  import MatchSetup from './MatchSetup.svelte';

  // Earlier releases had a counter drill here, and its address still leads somewhere.
  onMount(() => {
    if (page.url.searchParams.has('counter'))
      void goto(`${pagePath('train')}?skill=answer`, { replaceState: true });
  });
</script>

{#if !current.live}
  <MatchSetup />
{:else if current.live.phase === 'results'}
  <Lazy load={() => import('./Results.svelte')} props={{ live: current.live }} />
{:else}
  {#key current.live}<Arena live={current.live} />{/key}
{/if}
