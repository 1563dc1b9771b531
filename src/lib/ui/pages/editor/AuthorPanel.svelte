<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Placement } from '$lib/engine/pair.ts';
  import { writeUrl } from '$lib/formats/own/url.ts';
  import { solveInWorkers } from '$lib/platform/workers/shared-solve.ts';
  import { isPuzzle, puzzleOf, setupOf } from '$lib/study/study.ts';
  import { goalOf } from '$lib/study/task.ts';
  import { addLine, changeSetup, describe } from '$lib/study/chapter-commands.ts';
  import { wantTab, workIn } from '$lib/ui/app/navigation.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { placementName, placementSign } from '$lib/ui/parts/play/wording.ts';
  import QueueEditor from '$lib/ui/parts/queue/QueueEditor.svelte';
  import { goalText } from '$lib/ui/parts/puzzle/goal-text.ts';
  import GoalEditor from './GoalEditor.svelte';
  import ShareButton from '$lib/ui/parts/puzzle/ShareButton.svelte';
  import { Solving } from '$lib/state/training/solving.svelte.ts';
  import { newStudy } from '$lib/study/view.ts';
  import TakeBack from './TakeBack.svelte';
  import { t } from '$lib/ui/parts/puzzle/text.ts';

  const { editor }: { editor: Editor } = $props();
  const { open } = $derived(editor);
  const { chapter } = $derived(open);
  const goal = $derived(goalOf(chapter));
  const { field, queue } = $derived(open.side);
  const disabled = $derived(!isPuzzle(chapter));
  let solving: Solving | undefined = $state.raw();

  // Solutions belong to one puzzle, and end with it.
  $effect(() => {
    void [field, queue, goal];
    return forget;
  });

  function forget(): void {
    solving?.stop();
    solving = undefined;
  }

  function solve(): void {
    forget();
    solving = new Solving({ ...setupOf(chapter), goal }, solveInWorkers);
  }

  function tryOut(): void {
    const url = writeUrl(newStudy([puzzleOf(chapter)]), `${pagePath('train')}?trial`);
    if (!url.ok) return void notices.problem(problemText(url.error));
    wantTab('puzzle');
    void goto(url.value);
  }

  function replay(solution: Placement[]): void {
    open.run(addLine(solution));
    workIn('sandbox');
  }
</script>

{#if !open.turn && !editor.trigger && editor.chain.links.length}<TakeBack {editor} />{/if}
<p class={goal ? 'note' : 'muted'}>{goal && !disabled ? goalText(goal) : t.authorHelp}</p>
<div class="row">
  <button class="primary" {disabled} onclick={solve}>{t.solve}</button>
  <button {disabled} onclick={tryOut}>{t.play}</button>
  <ShareButton {chapter} {disabled} />
</div>
{#if solving}
  {const { solutions, ending, error } = $derived(solving)}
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
{/if}
{#key open.place}
  <GoalEditor
    {goal}
    links={Math.max(2, editor.chain.links.length)}
    onchange={(changed) => open.run(describe({ task: changed && { kind: 'goal', goal: changed } }))}
  />
  <QueueEditor
    supply={{ queue }}
    onchange={(supply) => open.run(changeSetup({ ...supply, deal: undefined }))}
  />
{/key}

<style>
  ol {
    flex: none;
    max-height: 130px;
    padding: 3px;
    overflow-y: auto;
  }
</style>
