<script lang="ts">
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { isPuzzle } from '$lib/study/study.ts';
  import { toReplay } from '$lib/training/progress.ts';
  import { puzzleOfId } from '$lib/training/puzzle-id.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { backTo } from './paths.ts';
  import PositionView from './PositionView.svelte';
  import PuzzleView from './PuzzleView.svelte';
  import { t } from './text.ts';

  // The list is fixed on entry, so that solving one does not shift the rest.
  const entries = toReplay(progress.attempts).flatMap((entry) => {
    const study = puzzleOfId(entry.item);
    return study && isPuzzle(study) ? [{ ...entry, study }] : [];
  });
  let at = $state(0);
  const title = $derived(t.replayTitle(at + 1, entries.length));
  const next = $derived({ label: t.next, run: () => void at++ });
</script>

{#each entries.slice(at, at + 1) as { kind, item, study } (kind + item)}
  {#if kind === 'position'}<PositionView {title} {item} {study} {next} />{:else}<PuzzleView
      {title}
      {study}
      {next}
    />{/if}
{:else}
  {const back = $derived(backTo('progress'))}
  <Interlude title={t.done} {back}>
    {#if !toReplay(progress.attempts).length}<p>{t.nothingToReplay}</p>{/if}
    <a class="button primary" href={back.href}>{back.label}</a>
  </Interlude>
{/each}
