<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left';
  import Forms from '@lucide/svelte/icons/blocks';
  import Openings from '@lucide/svelte/icons/book-open';
  import Progress from '@lucide/svelte/icons/chart-line';
  import Drills from '@lucide/svelte/icons/eye';
  import Sprint from '@lucide/svelte/icons/gauge';
  import Puzzles from '@lucide/svelte/icons/puzzle';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Timer from '@lucide/svelte/icons/timer';
  import type { Problem } from '$lib/formats/result.ts';
  import { dayOf, progress } from '$lib/platform/storage/progress.svelte.ts';
  import { toReplay } from '$lib/training/progress/progress.ts';
  import { dueTasks } from '$lib/training/progress/today.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import Page from '$lib/ui/app/Page.svelte';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { courseText } from './course/course-text.ts';
  import CoursePath from './course/CoursePath.svelte';
  import HubCard from './HubCard.svelte';
  import { t as memoryText } from './progress/memory-text.ts';
  import { trainPath } from './paths.ts';
  import ProgressPanel from './progress/ProgressPanel.svelte';
  import PuzzleList from './puzzles/PuzzleList.svelte';
  import { t } from './text.ts';
  import UpNext from './course/UpNext.svelte';

  /** `problem` says why an address that spells something out could not be read. */
  const { wanted, lost, problem }: { wanted: string | null; lost?: boolean; problem?: Problem } = $props();
  /** Each has a card, which opens its list. */
  const ICONS = { openings: Openings, forms: Forms, puzzles: Puzzles, drills: Drills, progress: Progress };
  const sections = Object.keys(ICONS) as (keyof typeof ICONS)[];
  const section = $derived(sections.find((name) => name === wanted));
  const due = $derived(dueTasks(progress.remembered, Date.now(), dayOf).length);
  const waiting = $derived(toReplay(progress.remembered).length);
  const lastSprint = $derived(progress.attempts.findLast(({ kind }) => kind === 'sprint')?.item ?? 5);
</script>

<Page title={section ? t.tabs[section] : t.train} hasHeading={Boolean(section)} />
{#if section}
  <div class="hub stack">
    <div class="row">
      <a class="button quiet icon" href={trainPath({ tab: 'lessons' })} aria-label={t.back}><Back /></a>
      <h1>{t.tabs[section]}</h1>
    </div>
    <div class="card stack">
      {#if section === 'puzzles'}
        <PuzzleList />
      {:else if section === 'openings'}
        <Lazy load={() => import('./forms/OpeningList.svelte')} props={{}} />
      {:else if section === 'forms'}
        <Lazy load={() => import('./forms/FormList.svelte')} props={{}} />
      {:else if section === 'progress'}
        <ProgressPanel />
      {:else}
        <Lazy load={() => import('./drills/DrillList.svelte')} props={{}} />
      {/if}
    </div>
  </div>
{:else}
  <div class="hub home">
    <div class="stack">
      {#if lost}<p class="note warn" role="alert">{problem ? problemText(problem) : t.unknown}</p>{/if}
      <UpNext />
      <ul class="plain" aria-label={courseText.practice}>
        <HubCard
          href={trainPath({ today: '' })}
          icon={Timer}
          title={memoryText.today}
          note={memoryText.todayHelp(due)}
          wide
        />
        {#if waiting}<HubCard
            href={trainPath({ replay: '' })}
            icon={Repeat}
            title={t.replay(waiting)}
            wide
          />{/if}
        <HubCard
          href={trainPath({ sprint: lastSprint })}
          icon={Sprint}
          title={memoryText.sprints}
          note={t.sprintHelp}
        />
        {#each sections as tab (tab)}
          <HubCard
            href={trainPath({ tab })}
            icon={ICONS[tab]}
            title={t.tabs[tab]}
            note={courseText.cards[tab]}
          />
        {/each}
      </ul>
    </div>
    <CoursePath />
  </div>
{/if}

<style>
  .hub {
    max-width: 72rem;
    margin: auto;
    padding: 12px 8px;
  }
  .home {
    max-width: 58rem;
    display: grid;
    align-items: start;
    gap: 16px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    margin-top: 6px;
  }
  @media (min-width: 620px) {
    .home {
      grid-template-columns: minmax(0, min(27rem, 50%)) minmax(0, 1fr);
    }
  }
</style>
