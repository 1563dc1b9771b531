<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { replaceState } from '$app/navigation';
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

  function choose(chosen?: Theme): void {
    theme = chosen;
    replaceState(trainPath({ tab: 'puzzles', ...(theme && { theme }) }), {});
  }
</script>

<p class="muted">{t.puzzlesHelp}</p>
<div class="row" role="group" aria-label={memoryText.theme}>
  {#each [undefined, ...THEMES] as option (option)}
    <button aria-pressed={theme === option} onclick={() => choose(option)}>
      {option ? memoryText.themes[option] : memoryText.allThemes}
    </button>
  {/each}
</div>
{#each ALL_GRADES.filter((grade) => book.some((puzzle) => puzzle.grade === grade)) as grade (grade)}
  {const puzzles = $derived(book.filter((puzzle) => puzzle.grade === grade))}
  <div class="row">
    <h2>{t.grade(grade)}</h2>
    <span class="grow muted">
      {t.gradePairs(grade)} · {t.step(puzzles.filter(({ id }) => known.get(id)?.best).length, puzzles.length)}
    </span>
    <a class="button quiet" href={trainPath({ endless: grade })}>
      <Dices />{t.endless}<span class="unseen">{t.grade(grade)}</span>
    </a>
  </div>
  <ol class="plain">
    {#each puzzles as { number, id } (number)}
      {const state = $derived(known.has(id) ? (known.get(id)!.best ? 'solved' : 'failed') : undefined)}
      <li>
        <a
          class={['button icon', state]}
          href={trainPath({ puzzle: number, ...(theme && { theme }) })}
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
