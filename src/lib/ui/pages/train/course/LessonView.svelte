<script lang="ts">
  import Next from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import { LessonRun } from '$lib/state/training/lesson-run.svelte.ts';
  import { makeChapter } from '$lib/study/study.ts';
  import type { Lesson } from '$lib/training/course/lessons/lesson.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Victory from '$lib/ui/parts/play/Victory.svelte';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import Challenge from '$lib/ui/parts/puzzle/Challenge.svelte';
  import { goalText } from '$lib/ui/parts/puzzle/goal-text.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { trainingServices } from '$lib/ui/parts/puzzle/services.ts';
  import ContinueLink from './ContinueLink.svelte';
  import LessonBoard from './LessonBoard.svelte';
  import { backTo, inLanguage } from '../paths.ts';
  import { t } from '../text.ts';
  import StepCounter from './StepCounter.svelte';

  const { lesson }: { lesson: Lesson } = $props();
  const run = untrack(() => new LessonRun(lesson, trainingServices));
  const { move: onmove, solve: onsolved } = run;
  const { at, step, unsolved } = $derived(run);
  const title = $derived(inLanguage(lesson.title));
</script>

{#snippet brief()}
  <Brief {title} back={backTo('lessons')}>
    {#snippet aside()}
      <StepCounter {at} count={lesson.steps.length} onback={() => onmove(-1)} />
      <IconButton icon={Next} label={t.skip} class="quiet" onclick={() => onmove(1)} />
    {/snippet}
    {#if step}<p>{inLanguage(step.says)}</p>{/if}
    {#if step?.kind === 'task'}<p><b>{goalText(step.goal)}</b></p>{/if}
  </Brief>
{/snippet}

{#if step?.kind === 'task'}
  {#key at}
    <Challenge
      {title}
      chapter={makeChapter({ field: step.field, queue: step.queue, goal: step.goal })}
      heading={brief}
      cropped
      score={lesson.scored ? 'open' : 'none'}
      {onsolved}
      next={{ label: t.next, run: () => onmove(1) }}
    />
  {/key}
{:else if step}
  <LessonBoard
    {title}
    {step}
    scored={lesson.scored ?? step.kind === 'question'}
    {brief}
    {onsolved}
    {onmove}
  />
{:else}
  <Interlude {title} back={backTo('lessons')}>
    {#if unsolved.length}
      <p class="note warn">{t.tasksLeft(unsolved.length)}</p>
      <button onclick={() => (run.at = unsolved[0])}>{t.goToTask}</button>
    {:else}
      <Victory title={t.lessonDone} grand />
    {/if}
    <ContinueLink left={lesson} />
  </Interlude>
{/if}
