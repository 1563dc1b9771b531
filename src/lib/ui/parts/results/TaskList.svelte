<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TaskStanding } from '$lib/training/tasks/results.ts';
  import Mark from './Mark.svelte';
  import { t } from './text.ts';
  import { standingText, taskName } from './wording.ts';

  interface Props {
    standings: readonly TaskStanding[];
    /** The number of the chapter in view. */
    current?: number;
    onpick: (standing: TaskStanding) => void;
    beneath?: Snippet<[TaskStanding]>;
  }
  const { standings, current, onpick, beneath }: Props = $props();
</script>

<ol class="plain" aria-label={t.tasks}>
  {#each standings as standing (standing.number)}
    <li class={{ current: standing.number === current }}>
      <button class="quiet" aria-current={standing.number === current} onclick={() => onpick(standing)}>
        <Mark mark={standing.mark} />
        <span class="grow">
          <span class="one-line">{taskName(standing)}</span>
          <small class="muted">
            {standingText(standing)}
          </small>
        </span>
      </button>
      {@render beneath?.(standing)}
    </li>
  {/each}
</ol>

<style>
  button {
    gap: 10px;
    width: 100%;
    padding: 6px;
    text-align: left;
  }
  .current {
    border-radius: 10px;
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
