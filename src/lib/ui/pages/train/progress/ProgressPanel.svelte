<script lang="ts">
  import { figure } from '$lib/platform/language/i18n.ts';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { isSavedSlip, type Attempt } from '$lib/training/progress/progress.ts';
  import Chart from '$lib/ui/kit/Chart.svelte';
  import { t as memoryText } from './memory-text.ts';
  import SkillTallies from './SkillTallies.svelte';
  import FirstSteps from './FirstSteps.svelte';
  import SprintBests from './SprintBests.svelte';
  import Strengths from './Strengths.svelte';
  import { t } from '../text.ts';

  const DAYS = 14;
  const today = new Date();
  const days = Array.from(
    { length: DAYS },
    (_, at) => new Date(today.getFullYear(), today.getMonth(), today.getDate() - DAYS + 1 + at)
  );
  const attempts = $derived(progress.attempts.filter((attempt) => !isSavedSlip(attempt)));
  const byDay = (wanted: boolean): number[] =>
    days.map(
      (day, order) =>
        attempts.filter(({ at, ok }) => ok === wanted && at >= +day && at < +(days[order + 1] ?? Infinity))
          .length
    );
  const [solved, missed] = $derived([byDay(true), byDay(false)]);
  const sum = (values: number[]): number => values.reduce((total, value) => total + value);

  const names: Record<Attempt['kind'], string> = $derived({
    lesson: t.tabs.lessons,
    ladder: memoryText.ladder,
    form: t.tabs.forms,
    opening: t.tabs.openings,
    tail: memoryText.tails,
    puzzle: t.tabs.puzzles,
    drill: t.tabs.drills,
    position: t.positions,
    scenario: memoryText.scenarios,
    sprint: memoryText.sprints
  });
</script>

{#if !attempts.length && !progress.builds.length}
  <FirstSteps />
{:else}
  <Strengths />
  <SkillTallies />
  <SprintBests />
  {#if sum(solved) + sum(missed)}
    <h2>{t.byDay}</h2>
    <Chart
      label={t.chart(sum(solved), sum(missed))}
      series={[
        {
          name: t.missed,
          shape: 'bars',
          tone: 'muted',
          values: missed.map((count, at) => count + solved[at])
        },
        { name: t.solved, shape: 'bars', tone: 'good', values: solved }
      ]}
      tick={(at) => `${days[at].getMonth() + 1}/${days[at].getDate()}`}
    />
  {/if}
  {#if attempts.length}
    <table>
      <thead>
        <tr>
          {#each [t.activity, t.solved, t.tries, t.medianTime] as heading (heading)}<th
              scope="col"
              class="caption"
            >
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each Object.entries(names).filter( ([kind]) => attempts.some((past) => past.kind === kind) ) as [kind, name] (kind)}
          {const tries = $derived(attempts.filter((attempt) => attempt.kind === kind))}
          {const times = $derived(
            tries
              .filter(({ ok }) => ok)
              .map(({ seconds }) => seconds)
              .sort((a, b) => a - b)
          )}
          <tr>
            <th scope="row">{name}</th>
            <td>{figure(times.length)}</td>
            <td>{figure(tries.length)}</td>
            <td>{times.length && kind !== 'sprint' ? t.seconds(times[times.length >> 1]) : '–'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
{/if}
<p class="muted">{t.kept}</p>

<style>
  th,
  td {
    padding: 6px 4px;
    border-bottom: 1px solid var(--line);
    text-align: right;
  }
  th:first-child {
    text-align: left;
  }
</style>
