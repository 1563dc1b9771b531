<script lang="ts">
  import { PUZZLES } from '$lib/training/puzzles/puzzle-book.ts';
  import UpNext from '../course/UpNext.svelte';
  import LinkCards from '$lib/ui/parts/figures/LinkCards.svelte';
  import { trainPath } from '../paths.ts';
  import { t } from '../text.ts';

  const cards = $derived([
    {
      href: trainPath({ puzzle: 1 }),
      title: t.puzzle(1),
      lines: [t.firstPuzzle],
      wells: [{ cells: PUZZLES[0].field.join('') }]
    }
  ]);
</script>

<p>{t.noProgress}</p>
<div>
  <UpNext />
  <LinkCards {cards} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 16px;
  }
</style>
