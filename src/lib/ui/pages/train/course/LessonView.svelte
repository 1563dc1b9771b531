<script lang="ts">
  import Previous from '@lucide/svelte/icons/chevron-left';
  import Next from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { progress, stopwatch } from '$lib/platform/storage/progress.svelte.ts';
  import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
  import { makeStudy } from '$lib/study/study.ts';
  import type { Lesson } from '$lib/training/course/lessons/lesson.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import Challenge from '$lib/ui/parts/puzzle/Challenge.svelte';
  import { goalText } from '$lib/ui/parts/puzzle/goal-text.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import ContinueLink from './ContinueLink.svelte';
  import LessonBoard from './LessonBoard.svelte';
  import { backTo, inLanguage } from '../paths.ts';
  import StopBadge from './StopBadge.svelte';
  import { t } from '../text.ts';

  const { lesson }: { lesson: Lesson } = $props();
  const seconds = stopwatch();
  // The place in a lesson outlives a reload, until its end is reached.
  const place = v.safeParse(
    v.object({ id: v.literal(untrack(() => lesson.id)), at: v.number(), solved: v.array(v.number()) }),
    readStored('lesson', 'sessionStorage')
  );
  let at = $state(place.success ? place.output.at : 0);
  const solved: number[] = $state(place.success ? place.output.solved : []);
  $effect(() => void writeStored('lesson', step ? { id: lesson.id, at, solved } : null, 'sessionStorage'));

  const { steps } = $derived(lesson);
  const step = $derived(steps.at(at));
  const title = $derived(inLanguage(lesson.title));
  const unsolved = $derived(
    [...steps.keys()].filter((index) => steps[index].kind !== 'slide' && !solved.includes(index))
  );
  const onmove = (by: number): void => void (at = Math.max(0, at + by));

  function onsolved(): void {
    if (solved.includes(at)) return;
    solved.push(at);
    if (!unsolved.length) progress.record({ kind: 'lesson', item: lesson.id, ok: true, seconds: seconds() });
  }
</script>

{#snippet brief()}
  <Brief {title} back={backTo('lessons')}>
    {#snippet aside()}
      <IconButton
        icon={Previous}
        label={t.previous}
        class="quiet"
        disabled={!at}
        onclick={() => onmove(-1)}
      />
      <span class="caption">{t.step(at + 1, steps.length)}</span>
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
      study={makeStudy({ field: step.field, queue: step.queue, goal: step.goal })}
      heading={brief}
      {onsolved}
      next={{ label: t.next, run: () => onmove(1) }}
    />
  {/key}
{:else if step}
  <LessonBoard {title} {step} {brief} {onsolved} {onmove} />
{:else}
  <Interlude {title} back={backTo('lessons')}>
    {#if unsolved.length}
      <p class="note warn">{t.tasksLeft(unsolved.length)}</p>
      <button onclick={() => (at = unsolved[0])}>{t.goToTask}</button>
    {:else}
      <p class="note good row done"><StopBadge stop={lesson} />{t.lessonDone}</p>
    {/if}
    <ContinueLink left={lesson} />
  </Interlude>
{/if}

<style>
  .done {
    --badge: 4rem;
    --ring: var(--good);
    gap: 14px;
    font-size: 1.4rem;
    font-weight: 900;
  }
</style>
