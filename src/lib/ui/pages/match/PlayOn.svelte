<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { t } from './play-on/text.ts';

  const { open, playback }: { open: OpenStudy; playback: MatchPlayback } = $props();
  let asking = $state(false);

  function ask(): void {
    // The study's cursor then names this very instant.
    playback.seek(playback.instant);
    asking = true;
  }
</script>

<button onclick={ask}><Swords />{t.playOn}</button>
{#if asking}
  <Lazy
    load={() => import('./play-on/PlayOnDialog.svelte')}
    props={{ open, match: playback.match, onclose: () => (asking = false) }}
  />
{/if}
