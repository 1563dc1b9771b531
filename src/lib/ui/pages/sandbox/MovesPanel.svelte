<script lang="ts">
  import type { Playback } from '$lib/state/play/playback.svelte.ts';
  import type { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
  import KeyList from '$lib/ui/app/KeyList.svelte';
  import Fold from '$lib/ui/kit/Fold.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { playKeyHelp } from '$lib/ui/parts/play/key-help.ts';
  import MoveList from '$lib/ui/parts/play/MoveList.svelte';
  import { linkText } from '$lib/ui/parts/score/link-text.ts';
  import ScorePanel from '$lib/ui/parts/score/ScorePanel.svelte';
  import { formulaText } from '$lib/ui/parts/score/terms.ts';
  import Transport from '$lib/ui/parts/score/Transport.svelte';
  import PlaybackButton from './PlaybackButton.svelte';
  import { t } from './text.ts';

  interface Props {
    sandbox: Sandbox;
    playback: Playback;
    showsVideo: boolean;
    /** The score takes the place of the list. */
    showsScore: boolean;
  }
  let { sandbox, playback, showsVideo = $bindable(), showsScore = $bindable() }: Props = $props();
  const { open, realTime } = $derived(sandbox);
  const { player } = $derived(sandbox.session);
  const ongo = (node: number): void => sandbox.go(node);

  const formula = $derived.by(() => {
    const link = player.link ?? player.chain.links.at(-1);
    return link && `${linkText.nthLink(link.number)} ${formulaText(link)}`;
  });
</script>

{#if !showsScore}
  {#if open.chapter.footage}
    <Fold name={t.video} bind:open={showsVideo}>
      <Lazy load={() => import('$lib/ui/parts/video/VideoPanel.svelte')} props={{ open, ongo }} />
    </Fold>
  {/if}
  {#if open.tree.length}
    <MoveList {open} {ongo} ondelete={() => sandbox.deleteLine()}><PlaybackButton {playback} /></MoveList>
  {:else}
    <p class="muted">{t.noMoves}</p>
    <KeyList keys={playKeyHelp(['left', 'right', 'down', 'turnLeft', 'turnRight'])} />
  {/if}
{/if}
<Fold name={t.scoring} gist={formula} bind:open={showsScore}>
  <ScorePanel {player} showsPace />
  {#if player.last && !realTime.running}<Transport {player} />{/if}
</Fold>
