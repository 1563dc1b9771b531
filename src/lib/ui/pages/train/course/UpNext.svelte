<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { COURSE, isDone, isSkipped, nextStop } from '$lib/training/course/course.ts';
  import { courseText, stopPath, stopTitle } from './course-text.ts';
  import { trainPath } from '../paths.ts';
  import StopBadge from './StopBadge.svelte';
  import { t } from '../text.ts';

  const next = $derived(nextStop(progress));
  const done = $derived(COURSE.filter((stop) => isDone(stop, progress)).length);
  const skipped = $derived(
    COURSE.filter((stop) => !isDone(stop, progress) && isSkipped(stop, progress)).length
  );
  const isNew = $derived(next === COURSE[0]);
</script>

<section class="night stack" aria-labelledby="up-next">
  <div class="what">
    <StopBadge stop={next ?? COURSE.at(-1)!} />
    <div class="grow">
      {#if next}<p class="caption">{isNew ? courseText.promise : courseText.upNext}</p>{/if}
      <h2 id="up-next">{next ? stopTitle(next) : courseText.finished}</h2>
    </div>
  </div>
  {#if next}<a class="button primary" href={stopPath(next)}>
      <Play />{isNew ? t.start : courseText.continue}
    </a>{/if}
  <label class="row caption">
    <progress class="grow" value={done + skipped} max={COURSE.length}></progress>
    {skipped
      ? courseText.toGo(COURSE.length - done - skipped, skipped)
      : courseText.count(done, COURSE.length)}
  </label>
  {#if next}<a class="test" href={trainPath({ placement: '' })}>{courseText.skipAhead}</a>{/if}
</section>

<style>
  section {
    --badge: 4.4rem;
    padding: 14px;
    border-radius: 20px;
    background: var(--cabinet);
    box-shadow:
      inset 0 2px #ffffff26,
      0 5px #1a1547;
  }
  .what {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  h2 {
    font-size: 1.5rem;
    font-weight: 900;
    line-height: 1.2;
  }
  .primary {
    min-height: 3.4rem;
    font-size: 1.35rem;
  }
  progress {
    accent-color: var(--go);
  }
  .test {
    padding: 3px 0;
    font-size: 0.93rem;
    text-align: center;
  }
</style>
