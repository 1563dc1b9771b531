<script lang="ts">
  import type { Field } from '$lib/engine/field.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import NotesPanel from './NotesPanel.svelte';
  import AddOpponent from '../chapters/AddOpponent.svelte';
  import ChapterList from '../chapters/ChapterList.svelte';
  import ChapterPanel from '../chapters/ChapterPanel.svelte';
  import QuestionSwitch from '../chapters/QuestionSwitch.svelte';

  const { open, player, field }: { open: OpenStudy; player: ChainPlayer; field: Field } = $props();
</script>

<ChapterPanel {open} {field} />
<NotesPanel {open} {player} />
<QuestionSwitch {open} />
<AddOpponent {open} />
<!-- Last, since the heading already moves between chapters and the note needs the room. -->
{#if open.chapters.length > 1}<ChapterList {open} />{/if}
