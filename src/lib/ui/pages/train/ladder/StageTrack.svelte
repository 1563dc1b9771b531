<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check';
  import { STAGES } from '$lib/training/ladder/ladder.ts';
  import { courseText } from '../course/course-text.ts';
  import { t } from '../text.ts';

  /** How many of a rung's stages are behind the player. */
  const { done }: { done: number } = $props();
</script>

<ol class="plain">
  {#each STAGES as stage, order (stage)}
    <li class={['note', { good: order < done }]} aria-current={order === done ? 'step' : undefined}>
      {#if order < done}<Check role="img" aria-label={t.done} />{/if}{courseText.stages[stage]}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 4px;
  }
  li {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 3px;
    padding: 0.2em 2px;
    font-size: max(12px, 0.86em);
    font-weight: 700;
  }
  li :global(svg) {
    width: 1.15em;
    height: 1.15em;
  }
  [aria-current] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
