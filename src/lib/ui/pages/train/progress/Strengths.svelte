<script lang="ts">
  import { dayOf, progress } from '$lib/platform/storage/progress.svelte.ts';
  import { buildDays, type BuildDay } from '$lib/training/progress/build-history.ts';
  import { themeStandings } from '$lib/training/progress/theme-standings.ts';
  import Chart from '$lib/ui/kit/Chart.svelte';
  import { drillText } from '$lib/ui/parts/puzzle/drill-text.ts';
  import { t } from './memory-text.ts';
  import { trainPath } from '../paths.ts';

  const MOST_DAYS = 60;
  const MOST_THEMES = 3;
  const allDays = $derived(buildDays(progress.builds, dayOf));
  const days = $derived(allDays.slice(-MOST_DAYS));
  const total = (part: keyof BuildDay): number => days.reduce((sum, day) => sum + day[part], 0);
  const record = $derived(t.record(Math.max(0, ...allDays.map(({ longest }) => longest))));
  const splits = $derived(t.splitsInAll(total('splits'), total('moves')));
  const shares = $derived(days.map(({ splits, moves }) => moves && Math.round((100 * splits) / moves)));
  const weakest = $derived(
    themeStandings(progress.attempts)
      .filter(({ tries }) => tries)
      .slice(0, MOST_THEMES)
  );

  function tick(nth: number): string {
    const date = new Date(days[nth].at);
    return `${date.getMonth() + 1}/${date.getDate()}`;
  }
</script>

<div class="charts">
  <section class="stack">
    <h2>{t.longest}</h2>
    <p class={{ muted: !days.length }}>{days.length ? record : t.noBuilds}</p>
    {#if total('longest')}
      <Chart
        label="{t.longest}: {record}"
        series={[
          { name: t.links, shape: 'bars', tone: 'accent', values: days.map(({ longest }) => longest) }
        ]}
        {tick}
      />
    {/if}
  </section>
  {#if total('splits')}
    <section class="stack">
      <h2>{t.splits}</h2>
      <p>{splits}</p>
      <p class="muted">{t.splitsHelp}</p>
      <Chart
        label={splits}
        series={[{ name: t.splitShare, shape: 'bars', tone: 'warn', values: shares }]}
        {tick}
      />
    </section>
  {/if}
</div>
<h2>{t.weakest}</h2>
<div class="row">
  {#each weakest as { theme, successes, tries } (theme)}
    <a class="button" href={trainPath({ tab: 'puzzles', theme })}>
      {t.themes[theme]}<span class="muted">{drillText.tally(successes, tries)}</span>
    </a>
  {:else}
    <p class="muted">{t.noThemes}</p>
  {/each}
</div>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: 12px 24px;
  }
</style>
