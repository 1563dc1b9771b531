<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepingChain } from '$lib/training/puzzles/saved-position.ts';
  import { setupOf, type Chapter } from '$lib/study/study.ts';
  import { goalOf } from '$lib/study/task.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import Challenge from '$lib/ui/parts/puzzle/Challenge.svelte';
  import { backTo } from '../paths.ts';
  import { t } from '../text.ts';

  /** A position from a review. Its goal's number is the chain that one placement must keep. */
  interface Props {
    title: string;
    item: string;
    chapter: Chapter;
    next: { label: string; run: () => void };
    children: Snippet;
  }
  const { title, item, chapter, next, children: more }: Props = $props();
  const setup = $derived(setupOf(chapter));
  const links = $derived(goalOf(chapter)?.n ?? 0);
</script>

<Challenge {title} {chapter} {next} custom={keepingChain(links, setup)} item={{ kind: 'position', item }}>
  {#snippet heading()}<Brief {title} back={backTo('lessons')}>
      <p><b>{t.position(links)}</b></p>
    </Brief>{/snippet}
  {#snippet children(isOver)}
    <div class="row">
      {#if !isOver}<button onclick={next.run}>{next.label}</button>{/if}{@render more()}
    </div>
  {/snippet}
</Challenge>
