<script lang="ts">
  import First from '@lucide/svelte/icons/chevron-first';
  import Last from '@lucide/svelte/icons/chevron-last';
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import More from '@lucide/svelte/icons/ellipsis';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { SPEEDS } from '$lib/platform/storage/settings-schema.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import { kitText } from '$lib/ui/kit/text.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import { t } from './text.ts';

  const { player }: { player: ChainPlayer } = $props();
  const nextSpeed = $derived(SPEEDS[(SPEEDS.indexOf(settings.speed) + 1) % SPEEDS.length]);
  const disabled = $derived(!player.last);
  let unfolded = $state(false);
  const whole = $derived(unfolded || !narrow.current);
</script>

<div class="even">
  {#if whole}<IconButton icon={First} label={t.first} {disabled} onclick={() => player.go(0)} />{/if}
  <IconButton icon={Back} label={t.back} {disabled} onclick={() => player.back()} />
  <IconButton
    icon={player.playing && !disabled ? Pause : Play}
    label={player.playing && !disabled ? t.pause : t.play}
    class="primary"
    {disabled}
    onclick={() => player.toggle()}
  />
  <IconButton icon={Forward} label={t.forward} {disabled} onclick={() => player.forward()} />
  {#if whole}
    <IconButton icon={Last} label={t.last} {disabled} onclick={() => player.go(player.end)} />
    <button class="icon" title={t.speed} onclick={() => changeSettings({ speed: nextSpeed })}>
      <span class="unseen">{t.speed}</span>
      {settings.speed}×
    </button>
  {/if}
  {#if narrow.current}
    <IconButton
      icon={More}
      label="{kitText.more}: {t.first}, {t.last}, {t.speed}"
      class="quiet"
      aria-expanded={unfolded}
      onclick={() => (unfolded = !unfolded)}
    />
  {/if}
</div>

<style>
  div {
    --control: 42px;
    display: flex;
    gap: 4px;
  }
  div :global(button) {
    flex: 1;
    min-width: 0;
  }
  div :global([aria-expanded]) {
    flex: 0 0 var(--control);
  }
</style>
