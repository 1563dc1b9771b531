<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { puzzleId } from '$lib/training/puzzle-id.ts';
  import { ALL_GRADES } from '$lib/training/grades.ts';
  import { standings } from '$lib/training/progress.ts';
  import { PUZZLES } from '$lib/training/puzzle-book.ts';
  import { trainPath } from './paths.ts';
  import { t } from './text.ts';

  const book = PUZZLES.map((puzzle, at) => ({
    number: at + 1,
    grade: puzzle.queue.length,
    key: puzzleId(puzzle)
  }));
  const known = $derived(standings(progress.attempts, 'puzzle'));
</script>

<p class="muted">{t.puzzlesHelp}</p>
{#each ALL_GRADES as grade (grade)}
  {const puzzles = book.filter((puzzle) => puzzle.grade === grade)}
  <div class="row">
    <h2>{t.grade(grade)}</h2>
    <span class="grow muted">
      {t.gradePairs(grade)} · {t.step(
        puzzles.filter(({ key }) => known.get(key)?.best).length,
        puzzles.length
      )}
    </span>
    <a class="button quiet" href={trainPath({ endless: grade })}>
      <Dices />{t.endless}<span class="unseen">{t.grade(grade)}</span>
    </a>
  </div>
  <ol class="plain">
    {#each puzzles as { number, key } (number)}
      {const state = $derived(known.has(key) ? (known.get(key)!.best ? 'solved' : 'failed') : undefined)}
      <li>
        <a
          class={['button icon', state]}
          href={trainPath({ puzzle: number })}
          aria-label={t.puzzle(number) + (state ? `, ${t.states[state]}` : '')}
        >
          {number}{state === 'solved' ? '✓' : ''}
        </a>
      </li>
    {/each}
  </ol>
{/each}

<style>
  .row {
    position: relative;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(48px, 6.2%), 1fr));
    gap: 4px;
  }
  ol a {
    width: 100%;
  }
  .solved {
    border-color: var(--good);
    background: var(--good-soft);
    color: var(--good);
  }
  .failed {
    border: 1px dashed var(--warn);
    background: var(--warn-soft);
    color: var(--warn);
  }
</style>
