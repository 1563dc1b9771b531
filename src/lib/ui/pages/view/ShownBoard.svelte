<script lang="ts">
  import { gridOf } from '$lib/engine/grid.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import ChainBoard from '$lib/ui/parts/score/ChainBoard.svelte';

  interface Props {
    of: Pick<Reader, 'chapter' | 'replay' | 'shown' | 'player' | 'marks'>;
    /** These cells glow until the chain starts. */
    glow?: number[];
  }
  const { of, glow }: Props = $props();
  const { chapter, replay, shown, player } = $derived(of);
  const letters = $derived(chapter.letters && lettersOf(replay.setup));
  const marks = $derived(player.step ? {} : { ghosts: shown.ghosts, glow });
</script>

<ChainBoard
  {player}
  grid={gridOf(chapter.rules)}
  start={shown.beneath}
  end={shown.end}
  {marks}
  drawings={of.marks}
  {letters}
/>
