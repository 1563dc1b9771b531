<script lang="ts">
  import { clockTime } from '$lib/platform/language/i18n.ts';
  import { standingsOf, totalOf } from '$lib/training/tasks/results.ts';
  import type { Kept } from '$lib/ui/parts/library/kept-results.ts';
  import Mark from '$lib/ui/parts/results/Mark.svelte';
  import { t as resultText } from '$lib/ui/parts/results/text.ts';
  import { pupilOf, standingText, taskName } from '$lib/ui/parts/results/wording.ts';
  import { t } from './text.ts';

  const { results, onopen }: { results: Kept[]; onopen: (kept: Kept, chapter?: number) => void } = $props();
  const rows = $derived(
    results
      .map((kept) => ({ kept, name: pupilOf(kept.study), standings: standingsOf(kept.study) }))
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
  );
  const columns = $derived(standingsOf(results[0].study));
  const MARKS = ['clean', 'solved', 'gaveUp', 'missed', 'untried'] as const;
  // A try that was left halfway has the same mark as none.
  const legend = $derived({ ...resultText.marks, untried: t.notDone });
</script>

<div class="card">
  <table aria-label={resultText.results}>
    <thead>
      <tr>
        <th scope="col">{t.pupil}</th>
        {#each columns as task (task.number)}
          <th scope="col" title={taskName(task)}>
            <small>{task.chapter.title ? `${task.number + 1}. ` : ''}{taskName(task)}</small>
          </th>
        {/each}
        <th scope="col">{t.solved}</th>
        <th scope="col">{t.time}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { kept, name, standings } (kept.handIn)}
        {const total = $derived(totalOf(standings))}
        <tr>
          <th scope="row">
            <button class="quiet" onclick={() => onopen(kept)}><span class="one-line">{name}</span></button>
          </th>
          {#each standings as task (task.number)}
            {const said = $derived(standingText(task))}
            <td>
              <button
                class="quiet"
                title={said}
                aria-label="{name}, {taskName(task)}: {said}"
                onclick={() => onopen(kept, task.number)}
              >
                <Mark mark={task.mark} />{#if task.misses}<sup>×{task.misses}</sup>{/if}
              </button>
            </td>
          {/each}
          <td><b>{total.solved}/{standings.length}</b></td>
          <td>{clockTime(total.seconds)}</td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row"><small>{t.atOnce}</small></th>
        {#each columns as task, order (task.number)}
          <td>{rows.filter(({ standings }) => standings[order].mark === 'clean').length}/{rows.length}</td>
        {/each}
        <td colspan="2"></td>
      </tr>
    </tfoot>
  </table>
</div>
<ul class="plain row muted">
  {#each MARKS as mark (mark)}<li class="row"><Mark {mark} />{legend[mark]}</li>{/each}
</ul>

<style>
  .card {
    position: relative;
    padding: 4px 0;
    overflow-x: auto;
  }
  th,
  td {
    padding: 2px 4px;
    text-align: center;
  }
  tbody tr,
  tfoot tr {
    border-top: 1px solid var(--line);
  }
  tr > :first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    padding-left: 10px;
    background: var(--card);
    text-align: left;
  }
  th button {
    justify-content: start;
    max-width: min(14rem, 28vw);
    padding: 0;
    color: var(--accent);
  }
  thead small {
    display: -webkit-box;
    min-width: 3.4rem;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  td button {
    position: relative;
    padding: 0;
  }
  sup {
    position: absolute;
    top: 0;
    left: calc(50% + 13px);
    color: var(--danger);
    font-size: 12px;
  }
  ul {
    gap: 6px 16px;
  }
</style>
