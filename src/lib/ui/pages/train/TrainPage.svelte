<script lang="ts">
  import { page } from '$app/state';
  import { OPENINGS } from '$lib/engine/openings.ts';
  import { SKILLS } from '$lib/study/task.ts';
  import { DRILL_KINDS } from '$lib/training/drills/drill-kinds.ts';
  import { readForm } from '$lib/training/forms/form-text.ts';
  import { ALL_GRADES } from '$lib/training/puzzles/grades.ts';
  import { rungOf } from '$lib/training/ladder/ladder.ts';
  import { LESSONS } from '$lib/training/course/lessons/index.ts';
  import { SKILL_STOPS } from '$lib/training/course/skills/stops.ts';
  import { PUZZLES } from '$lib/training/puzzles/puzzle-book.ts';
  import { themeNamed } from '$lib/training/puzzles/theme-names.ts';
  import { SPRINT_LENGTHS } from '$lib/training/sprint/lengths.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import SecondTapGuard from '$lib/ui/parts/puzzle/SecondTapGuard.svelte';
  import BookPuzzle from './puzzles/BookPuzzle.svelte';
  import DrillView from './drills/DrillView.svelte';
  import Hub from './Hub.svelte';
  import LessonView from './course/LessonView.svelte';
  import MadePuzzle from './puzzles/MadePuzzle.svelte';
  import SharedPuzzle from './puzzles/SharedPuzzle.svelte';

  const { searchParams: query, hash, href } = $derived(page.url);
  const lesson = $derived(LESSONS.find(({ id }) => id === query.get('lesson')));
  const rung = $derived(rungOf(Number(query.get('build')?.normalize('NFKC'))));
  const form = $derived(query.has('form') ? readForm(query.get('form')!) : undefined);
  const family = $derived(query.has('tail') ? 'tail' : form?.ok && form.value);
  const opening = $derived(
    OPENINGS.find((name) => name === query.get('opening')?.normalize('NFKC').trim().toUpperCase())
  );
  const taught = $derived(SKILL_STOPS.find(({ id }) => id === query.get('lesson')));
  // Earlier releases had a counter drill, and its address still leads somewhere.
  const skill = $derived(
    query.get('drill') === 'counter' ? 'answer' : SKILLS.find((id) => id === query.get('skill'))
  );
  const drill = $derived(DRILL_KINDS.find((kind) => kind === query.get('drill')));
  const grade = $derived(ALL_GRADES.find((pairs) => String(pairs) === query.get('endless')));
  const sprint = $derived(SPRINT_LENGTHS.find((links) => String(links) === query.get('sprint')));
  const number = $derived(Number(query.get('puzzle')));
  const seed = $derived(
    /^\d{1,5}$/.test(query.get('seed') ?? '') ? Number(query.get('seed')) % 65536 : undefined
  );
</script>

<SecondTapGuard />
{#key href}
  {#if hash.length > 1}
    <SharedPuzzle hash={hash.slice(1)} trial={query.has('trial')} />
  {:else if lesson}
    <LessonView {lesson} />
  {:else if rung || query.has('placement')}
    <Lazy load={() => import('./ladder/RungBench.svelte')} props={{ rung, seed }} />
  {:else if family}
    <Lazy load={() => import('./forms/FormBench.svelte')} props={{ family, seed, tail: query.get('tail') }} />
  {:else if opening}
    <Lazy load={() => import('./forms/OpeningBench.svelte')} props={{ opening, seed }} />
  {:else if taught}
    <Lazy load={() => import('./skills/SkillLesson.svelte')} props={{ stop: taught }} />
  {:else if skill && query.has('list')}
    <Lazy load={() => import('./skills/SkillList.svelte')} props={{ skill }} />
  {:else if skill}
    <Lazy load={() => import('./scenarios/SkillView.svelte')} props={{ skill, query, seed }} />
  {:else if query.has('scenario')}
    <Lazy
      load={() => import('./scenarios/SavedScenario.svelte')}
      props={{ id: query.get('scenario')!, live: query.has('live') }}
    />
  {:else if sprint}
    <Lazy load={() => import('./sprint/SprintBench.svelte')} props={{ links: sprint }} />
  {:else if query.has('book')}
    <Lazy load={() => import('./forms/BookPage.svelte')} props={{}} />
  {:else if drill}
    <DrillView kind={drill} />
  {:else if query.get('drill') === 'watch'}
    <Lazy load={() => import('./drills/watch/WatchView.svelte')} props={{}} />
  {:else if PUZZLES[number - 1]}
    <BookPuzzle {number} theme={themeNamed(query.get('theme'))} />
  {:else if grade || query.has('daily')}
    <MadePuzzle {grade} {seed} />
  {:else if query.has('replay')}
    <Lazy load={() => import('./progress/ReplayView.svelte')} props={{}} />
  {:else if query.has('today')}
    <Lazy load={() => import('./progress/TodayView.svelte')} props={{}} />
  {:else}
    <Hub
      wanted={query.get('tab')}
      problem={form?.ok === false && query.get('form')!.includes('-') ? form.error : undefined}
      lost={['lesson', 'skill', 'build', 'form', 'opening', 'drill', 'puzzle', 'endless', 'sprint'].some(
        (name) => query.has(name)
      )}
    />
  {/if}
{/key}
