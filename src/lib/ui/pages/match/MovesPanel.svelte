<script lang="ts">
  import { SEATS, otherSeat } from '$lib/engine/seat.ts';
  import { endOf } from '$lib/match/timeline.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { haltText, instantText, sideNames } from '$lib/ui/parts/match/wording.ts';
  import BranchList from './BranchList.svelte';
  import ChainList from './ChainList.svelte';
  import { t } from './text.ts';

  const { open, playback }: { open: OpenStudy; playback: MatchPlayback } = $props();
  const names = $derived(sideNames(playback.chapter));
  const { winner, frame } = $derived(endOf(playback.timeline));
</script>

{#if winner !== undefined}
  <p class="note">
    <b>
      {winner === 'draw'
        ? t.drawn(instantText(frame))
        : t.won(names[winner], names[otherSeat(winner)], instantText(frame))}
    </b>
  </p>
{/if}
{#each SEATS as seat (seat)}
  {const halt = $derived(playback.halts[seat])}
  {#if halt && playback.end}
    <p class={['note', { warn: halt.why === 'blocked' }]}><b>{names[seat]}</b> · {haltText(halt)}</p>
  {/if}
{/each}
<BranchList {open} {playback} />
<ChainList {playback} />
