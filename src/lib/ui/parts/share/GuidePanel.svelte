<script lang="ts">
  import TaskIcon from '@lucide/svelte/icons/target';
  import type { Snippet } from 'svelte';
  import type { Field } from '$lib/engine/field.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { workIn } from '$lib/ui/app/navigation.ts';
  import NotesPanel from './NotesPanel.svelte';
  import { t } from '../chapters/text.ts';
  import AddOpponent from '../chapters/AddOpponent.svelte';
  import ChapterPanel from '../chapters/ChapterPanel.svelte';
  import type { Target } from '../notes/references.ts';
  import { spotInLine } from '../notes/spot.ts';

  interface Props {
    open: OpenStudy;
    player: ChainPlayer;
    field: Field;
    /** The task's own panel. A page without one leads to the editor's. */
    children?: Snippet;
  }
  const { open, player, field, children }: Props = $props();

  function onpoint(target?: Target): void {
    player.spot = spotInLine(target, player, open);
  }
</script>

<ChapterPanel {open} {field}>
  {#if children}
    {@render children()}
  {:else if !open.chapter.task}
    <div class="row"><button onclick={() => workIn('editor', 'task')}><TaskIcon />{t.setTask}</button></div>
  {/if}
  <NotesPanel {open} {onpoint} />
  <AddOpponent {open} />
</ChapterPanel>
