<script lang="ts">
  import { page } from '$app/state';
  import Lazy from '$lib/ui/parts/common/Lazy.svelte';
  import { pagePath } from '$lib/ui/parts/common/routes.ts';
  import Arena from './Arena.svelte';
  import { current } from './current.ts';
  import MatchSetup from './MatchSetup.svelte';
  import { t } from './text.ts';
</script>

{#if page.url.searchParams.has('counter')}
  <Lazy
    load={() => import('$lib/ui/parts/puzzle/CounterDrill.svelte')}
    props={{ back: { href: pagePath('versus'), label: t.back } }}
  />
{:else if !current.bout}
  <MatchSetup />
{:else if current.bout.phase === 'results'}
  <Lazy load={() => import('./Results.svelte')} props={{ bout: current.bout }} />
{:else}
  {#key current.bout}<Arena bout={current.bout} />{/key}
{/if}
