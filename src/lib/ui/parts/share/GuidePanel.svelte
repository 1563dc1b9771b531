<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Field } from '$lib/engine/field.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import NotesPanel from './NotesPanel.svelte';
  import AddOpponent from '../chapters/AddOpponent.svelte';
  import ChapterPanel from '../chapters/ChapterPanel.svelte';
  import type { Target } from '../notes/references.ts';
  import { spotInLine } from '../notes/spot.ts';

  interface Props {
    open: OpenStudy;
    player: ChainPlayer;
    field: Field;
    /** Stands above the chapter's title and notes. */
    children?: Snippet;
  }
  const { open, player, field, children }: Props = $props();

  function onpoint(target?: Target): void {
    player.spot = spotInLine(target, player, open);
  }
</script>

<ChapterPanel {open} {field}>
  {@render children?.()}
  <NotesPanel {open} {onpoint} />
  <AddOpponent {open} />
</ChapterPanel>
