<script lang="ts">
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';

  const { playback }: { open: OpenStudy; playback: MatchPlayback } = $props();
</script>

{#each playback.timeline.moves.filter(({ turn }) => turn.chain.links.length) as move (move)}
  <button onclick={() => playback.seek(move.landed)}>{words.links(move.turn.chain.links.length)}</button>
{/each}
