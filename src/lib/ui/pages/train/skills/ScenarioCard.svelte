<script lang="ts">
  import Won from '@lucide/svelte/icons/circle-check';
  import Live from '@lucide/svelte/icons/timer';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { lineThrough, ROOT } from '$lib/study/tree.ts';
  import { matchAt, timelineOf } from '$lib/match/timeline.ts';
  import type { BookEntry } from '$lib/training/scenarios/book.ts';
  import { scenarioOfId } from '$lib/training/scenarios/scenario-id.ts';
  import { trainPath } from '../paths.ts';
  import { t } from './text.ts';

  const { entry, state }: { entry: BookEntry; state?: keyof typeof t.states } = $props();
  const { skill, number, id } = $derived(entry);
  const scenario = $derived(scenarioOfId(id)!);
  const { sides } = $derived(
    matchAt(timelineOf(scenario, lineThrough(scenario.tree, ROOT)), scenario.task.from)
  );
</script>

<a
  class={['button', state]}
  href={trainPath({ skill, n: number })}
  aria-label={t.scenario(number) + (state ? `, ${t.states[state]}` : '')}
>
  <span class="fields">
    {#each sides as { player }, seat (seat)}<Thumbnail cells={player.position.field.join('')} />{/each}
  </span>
  <span class="number">
    {number}{#if state === 'live' || state === 'won'}<Won />{/if}{#if state === 'live'}<Live />{/if}
  </span>
</a>

<style>
  a {
    flex-direction: column;
    gap: 2px;
    width: 100%;
    padding: 4px 4px 2px;
  }
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 3px;
    width: 100%;
  }
  .fields > :global(svg) {
    width: 100%;
    height: auto;
  }
  .number {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .won,
  .live {
    border-color: var(--good);
    background: var(--good-soft);
    color: var(--good);
  }
  .missed {
    border: 1px dashed var(--warn);
    background: var(--warn-soft);
    color: var(--warn);
  }
</style>
