<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { replaceState } from '$app/navigation';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { PUZZLES } from '$lib/training/puzzles/puzzle-book.ts';
  import { goalText } from '$lib/ui/parts/puzzle/goal-text.ts';
  import LinkCards from '$lib/ui/parts/figures/LinkCards.svelte';
  import { courseText } from '../course/course-text.ts';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { ALL_GRADES } from '$lib/training/puzzles/grades.ts';
  import { standings } from '$lib/training/progress/progress.ts';
  import { THEMES, themeNamed, type Theme } from '$lib/training/puzzles/theme-names.ts';
  import { bookOn } from '$lib/training/progress/theme-standings.ts';
  import { t as memoryText } from '../progress/memory-text.ts';
  import { trainPath } from '../paths.ts';
  import { t } from '../text.ts';

  // After Back, only the address bar knows what `replaceState` wrote.
  let theme = $state(themeNamed(new URLSearchParams(location.search).get('theme')));
  const book = $derived(bookOn(theme));
  const known = $derived(standings(progress.attempts, 'puzzle'));
  const next = $derived(book.toSorted((a, b) => a.grade - b.grade).find(({ id }) => !known.get(id)?.best));
  const cellsOf = (number: number): string => PUZZLES[number - 1].field.join('');
  const pathOf = (number: number): string => trainPath({ puzzle: number, ...(theme && { theme }) });
  const cards = $derived([
    ...(next
      ? [
          {
            href: pathOf(next.number),
            title: `${t.grade(next.grade)} · ${t.puzzle(next.number)}`,
            lines: [goalText(PUZZLES[next.number - 1].goal)],
            wells: [{ cells: cellsOf(next.number) }],
            lead: t.startHere
          }
        ]
      : []),
    { href: trainPath({ daily: '' }), title: t.daily, lines: [courseText.cards.daily] }
  ]);

  function choose(chosen?: Theme): void {
    theme = chosen;
    replaceState(trainPath({ tab: 'puzzles', ...(theme && { theme }) }), {});
  }
</script>

<p class="muted">{t.puzzlesHelp}</p>
<LinkCards {cards} />
<div class="row" role="group" aria-label={memoryText.theme}>
  {#each [undefined, ...THEMES] as option (option)}
    <button aria-pressed={theme === option} onclick={() => choose(option)}>
      {option ? memoryText.themes[option] : memoryText.allThemes}
    </button>
  {/each}
</div>
{#each ALL_GRADES.filter((grade) => book.some((puzzle) => puzzle.grade === grade)) as grade (grade)}
  {const puzzles = $derived(book.filter((puzzle) => puzzle.grade === grade))}
  <details open={Boolean(theme) || grade === next?.grade}>
    <summary>
      <h2>{t.grade(grade)}</h2>
      <span class="muted">
        {t.gradePairs(grade)} · {t.step(
          puzzles.filter(({ id }) => known.get(id)?.best).length,
          puzzles.length
        )}
      </span>
    </summary>
    <ol class="plain">
      {#each puzzles as { number, id } (number)}
        {const state = $derived(known.has(id) ? (known.get(id)!.best ? 'solved' : 'failed') : undefined)}
        <li>
          <a
            class={['button', state]}
            href={pathOf(number)}
            aria-label={t.puzzle(number) + (state ? `, ${t.states[state]}` : '')}
          >
            <Thumbnail cells={cellsOf(number)} />
            {number}{state === 'solved' ? '✓' : ''}
          </a>
        </li>
      {/each}
    </ol>
    <a class="button quiet" href={trainPath({ endless: grade })}>
      <Dices />{t.endless}<span class="unseen">{t.grade(grade)}</span>
    </a>
  </details>
{/each}

<style>
  details {
    position: relative;
  }
  summary {
    padding: 8px 0;
    cursor: pointer;
  }
  h2 {
    display: inline;
    margin-right: 8px;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(56px, 1fr));
    gap: 4px;
  }
  ol a {
    flex-direction: column;
    gap: 2px;
    width: 100%;
    padding: 4px 4px 2px;
  }
  ol :global(svg) {
    width: 100%;
    height: auto;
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
