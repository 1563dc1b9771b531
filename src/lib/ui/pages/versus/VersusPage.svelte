<script lang="ts">
  import { page } from '$app/state';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import Arena from './Arena.svelte';
  import { current } from '$lib/ui/parts/versus/current.ts';
  import MatchSetup from './MatchSetup.svelte';
  import { t } from './text.ts';
</script>

{#if page.url.searchParams.has('counter')}
  <Lazy
    load={() => import('$lib/ui/parts/puzzle/CounterDrill.svelte')}
    props={{ back: { href: pagePath('versus'), label: t.back } }}
  />
{:else if !current.live}
  <MatchSetup />
{:else if current.live.phase === 'results'}
  <Lazy load={() => import('./Results.svelte')} props={{ live: current.live }} />
{:else}
  {#key current.live}<Arena live={current.live} />{/key}
{/if}
