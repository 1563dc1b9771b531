<script lang="ts">
  import { runHotkey, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import { pageInfo, type PageKeys } from './page-info.svelte.ts';

  interface Props {
    title: string;
    /** The page shows a heading of its own. */
    hasHeading?: boolean;
    hotkeys?: Hotkeys;
    keyHelp?: PageKeys;
    /** A reload now would spoil a game. */
    midGame?: boolean;
  }
  const { title, hasHeading, hotkeys = {}, keyHelp = [], midGame = false }: Props = $props();

  $effect(() => {
    pageInfo.keys = keyHelp;
    pageInfo.midGame = midGame;
  });
</script>

<svelte:head><title>{title} · Rensa Lab</title></svelte:head>
<svelte:window onkeydown={(event) => runHotkey(event, hotkeys)} />
{#if !hasHeading}<h1 class="unseen">{title}</h1>{/if}
