<script lang="ts">
  import First from '@lucide/svelte/icons/chevron-first';
  import Last from '@lucide/svelte/icons/chevron-last';
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { SPEEDS } from '$lib/platform/storage/settings-schema.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import { t } from './text.ts';

  const { player }: { player: ChainPlayer } = $props();
  const nextSpeed = $derived(SPEEDS[(SPEEDS.indexOf(settings.speed) + 1) % SPEEDS.length]);
  const disabled = $derived(!player.last);
</script>

<div class="even">
  <IconButton icon={First} label={t.first} {disabled} onclick={() => player.go(0)} />
  <IconButton icon={Back} label={t.back} {disabled} onclick={() => player.back()} />
  <IconButton
    icon={player.playing && !disabled ? Pause : Play}
    label={player.playing && !disabled ? t.pause : t.play}
    class="primary"
    {disabled}
    onclick={() => player.toggle()}
  />
  <IconButton icon={Forward} label={t.forward} {disabled} onclick={() => player.forward()} />
  <IconButton icon={Last} label={t.last} {disabled} onclick={() => player.go(player.end)} />
  <button class="icon" title={t.speed} onclick={() => changeSettings({ speed: nextSpeed })}>
    <span class="unseen">{t.speed}</span>
    {settings.speed}×
  </button>
</div>

<style>
  div {
    --control: 42px;
    gap: 4px;
  }
  div :global(button) {
    min-width: 0;
  }
</style>
