<script lang="ts">
  import { soloRate } from '$lib/game/solo.ts';
  import { clockTime, figure } from '$lib/platform/i18n.ts';
  import { settings } from '$lib/platform/settings.svelte.ts';
  import { words } from '$lib/ui/parts/common/text.ts';
  import type { Session } from '$lib/state/session.svelte.ts';
  import { t } from './text.ts';

  const { session }: { session: Session } = $props();
  const { position, replay, seconds } = $derived(session.open);
  const rows: string[][] = $derived([
    [t.moves, figure(position.moves)],
    [t.splits, figure(position.splits)],
    [t.remainder, figure(position.carried)],
    [t.allClearHeld, position.allClearHeld ? t.yes : t.no],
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
    display: grid;

    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    align-content: center;
    gap: 0 20px;
    padding: 6px 10px;
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: 4px;
  }
  dd {
    font-weight: 700;
  }
</style>
