<script lang="ts">
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import BoardBanner from '$lib/ui/parts/play/BoardBanner.svelte';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import type { Playback } from '$lib/state/play/playback.svelte.ts';
  import type { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
  import PlaybackButton from './PlaybackButton.svelte';
  import { t } from './text.ts';

  const { sandbox, playback }: { sandbox: Sandbox; playback: Playback } = $props();
  const { session, realTime, controller } = $derived(sandbox);
</script>

{#if settings.realTime && !realTime.running && session.pair && (session.atRest || (!session.player.playing && session.player.scene))}
  <BoardBanner title={session.open.seconds ? t.paused : t.ready}>
    <button class="primary" onclick={() => realTime.resume()}>{t.resume}</button>
  </BoardBanner>
{:else if session.atRest && session.choked}
  <BoardBanner title={t.choked}>
    <span class="muted">{t.chokedHint}</span>
    <button class="primary" onclick={() => controller.tap('retry')}>{playText.actions.retry}</button>
    {#if session.turn}<PlaybackButton {playback} />{/if}
  </BoardBanner>
{:else if session.atRest && !session.pair}
  <BoardBanner title={t.outOfPairs}>
    <button onclick={() => sandbox.keepDealing()}>{t.keepDealing}</button>
    {#if session.turn}<PlaybackButton {playback} />{/if}
  </BoardBanner>
{/if}
