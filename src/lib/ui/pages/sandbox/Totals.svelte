<script lang="ts">
  import { soloRate } from '$lib/game/solo.ts';
  import { clockTime, figure } from '$lib/platform/language/i18n.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import type { Session } from '$lib/state/play/session.svelte.ts';
  import { t } from './text.ts';

  const { session }: { session: Session } = $props();
  const { position, replay, seconds } = $derived(session.open);
  const rows: string[][] = $derived([
    [t.moves, figure(position.moves)],
    [t.splits, figure(position.splits)],
    ...(position.carried ? [[t.remainder, figure(position.carried)]] : []),
    ...(position.allClearHeld ? [[t.allClearHeld, t.yes]] : []),
    ...(settings.realTime
      ? [
          [t.clock, clockTime(seconds)],
          [words.rate, figure(soloRate(replay.setup.rules, seconds))]
        ]
      : [])
  ]);
</script>

<dl class="card">
  {#each rows as [label, value] (label)}
    <div>
      <dt class="muted">{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
    padding: 6px 12px;
    font-size: 0.9rem;
    contain: layout style;
  }
  div {
    display: flex;
    gap: 6px;
  }
  dd {
    font-weight: 800;
  }
</style>
