<script lang="ts">
  import { isPair, type Placement } from '$lib/engine/pair.ts';
  import type { Goal } from '$lib/engine/puzzle/goal.ts';
  import { writtenOut } from '$lib/engine/supply.ts';
  import { solveInWorkers } from '$lib/platform/workers/shared-solve.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { Solving } from '$lib/state/training/solving.svelte.ts';
  import { addLine } from '$lib/study/commands/line-commands.ts';
  import { pairsAllowed, setupOf } from '$lib/study/study.ts';
  import { workIn } from '$lib/ui/app/navigation.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { placementName, placementSign } from '$lib/ui/parts/play/wording.ts';
  import { t } from './text.ts';

  const { open, goal }: { open: OpenStudy; goal: Goal } = $props();
  const { chapter, side } = $derived(open);
  const { rules } = $derived(chapter);
  const pairs = $derived(pairsAllowed(chapter));
  let solving: Solving | undefined = $state.raw();

  // Solutions belong to one puzzle, and end with it.
  $effect(() => {
    void [side, rules, pairs, goal];
    return forget;
  });

  function forget(): void {
    solving?.stop();
    solving = undefined;
  }

  function solve(): void {
    forget();
    const { queue } = side.queue.some(isPair) ? side : writtenOut(side, side.queue.length + pairs);
    solving = new Solving({ ...setupOf(chapter), queue, goal }, solveInWorkers);
  }

  function replay(solution: Placement[]): void {
    open.run(addLine(solution));
    workIn('sandbox');
  }
</script>

<button onclick={solve}>{t.solve}</button>
{#if solving}
  {const { solutions, ending, error } = $derived(solving)}
  <div class="stack">
    <SearchStatus search={solving} onstop={() => solving?.stop()} />
    {#if !error}
      <p role="status">
        <b>
          {ending === 'capped' || ending === 'stopped'
            ? t[ending](solutions.length)
            : ending && !solutions.length
              ? t.proven
              : t.found(solutions.length)}
        </b>
        {#if solutions.length}<small class="muted">{t.pickOne}</small>{/if}
      </p>
    {/if}
    {#if solutions.length}
      <ol class="plain row" aria-label={t.solutions}>
        {#each solutions as solution (solution)}
          <li>
            <button title={solution.map(placementName).join('; ')} onclick={() => replay(solution)}>
              {solution.map(placementSign).join(' ')}
            </button>
          </li>
        {/each}
      </ol>
    {/if}
  </div>
{/if}

<style>
  .stack {
    flex-basis: 100%;
    gap: 4px;
  }
  ol {
    max-height: 130px;
    padding: 3px;
    overflow-y: auto;
  }
</style>
