<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { withSetup } from '$lib/study/commands/chapter-commands.ts';
  import { taskOf } from '$lib/study/study.ts';
  import { setTask } from '$lib/study/commands/task-commands.ts';
  import { goalOf, type SoloTask } from '$lib/study/task.ts';
  import { workIn } from '$lib/ui/app/navigation.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import AnswerLines from '$lib/ui/parts/authoring/AnswerLines.svelte';
  import { t as shared } from '$lib/ui/parts/authoring/text.ts';
  import TryLink from '$lib/ui/parts/authoring/TryLink.svelte';
  import { taskText } from '$lib/ui/parts/puzzle/task-text.ts';
  import GoalEditor from './GoalEditor.svelte';
  import Solver from './Solver.svelte';
  import TakeBack from './TakeBack.svelte';
  import { t } from './text.ts';

  type Kind = keyof typeof t.kinds;

  const { editor, onpairs }: { editor: Editor; onpairs: () => void } = $props();
  const { open } = $derived(editor);
  const { chapter } = $derived(open);
  const task = $derived(chapter.task?.kind === 'scenario' ? undefined : chapter.task);
  const kind: Kind = $derived(task?.kind ?? 'none');
  const isPlayable = $derived(Boolean(taskOf(chapter)));
  const popsAlready = $derived(!open.turn && !editor.trigger && editor.chain.links.length > 0);
  const change = (changed?: SoloTask): void => open.run(setTask(changed));

  function choose(chosen: Kind): void {
    if (chosen === kind) return;
    if (chosen === 'none') return change();
    if (chosen === 'moves') return change({ kind: 'moves' });
    const n = Math.max(2, editor.chain.links.length);
    if (chosen === 'goal')
      return change({ kind: 'goal', goal: goalOf(chapter) ?? { kind: 'chain', n, compare: 'atLeast' } });
    // A chapter with no pairs takes those that the sandbox would offer it.
    const { deal } = open.replay.setup;
    const build = setTask({ kind: 'build', pairs: 18, aim: { links: 3 } });
    open.run((before, cursor) => build(withSetup(before, { deal }), cursor));
  }
</script>

<div class="segments" role="group" aria-label={shared.task}>
  {#each Object.keys(t.kinds) as Kind[] as name (name)}
    <button aria-pressed={name === kind} onclick={() => choose(name)}>{t.kinds[name]}</button>
  {/each}
</div>
{#if popsAlready && (kind === 'none' || kind === 'goal')}<TakeBack {editor} />{/if}
{#if isPlayable}
  <p><b data-testid="task">{taskText(chapter)}</b></p>
{:else}
  <p class="muted">{t.about[kind]}</p>
{/if}
{#if task}
  {#if !isPlayable && kind !== 'moves'}
    <p class="note warn setting">{shared.needsPairs}<button onclick={onpairs}>{t.setPairs}</button></p>
  {/if}
  {#key open.place}
    <div class="figures">
      {#if task.kind === 'goal'}
        <GoalEditor goal={task.goal} onchange={(goal) => change({ kind: 'goal', goal })} />
      {:else if task.kind === 'build'}
        <Lazy load={() => import('./BuildEditor.svelte')} props={{ open, task, onchange: change }} />
      {/if}
    </div>
  {/key}
  <div class="row">
    {#if isPlayable}<TryLink {chapter} />{/if}
    <button class={{ primary: !isPlayable && kind === 'moves' }} onclick={() => workIn('sandbox')}>
      <Gamepad />{t.playAnswer}
    </button>
    {#if task.kind === 'goal' && isPlayable}<Solver {open} goal={task.goal} />{/if}
  </div>
  {#if isPlayable}<AnswerLines {open} />{/if}
{/if}

<style>
  .segments {
    flex: none;
  }
  .segments button {
    padding: 0 4px;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 6px 20px;
  }
  .figures:not(:has(:global(*))) {
    display: none;
  }
  .figures > :global(p) {
    grid-column: 1 / -1;
  }
  .note button {
    flex: none;
    color: var(--text);
  }
</style>
