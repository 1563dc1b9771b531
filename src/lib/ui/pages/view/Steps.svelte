<script lang="ts">
  import type { Button } from '$lib/game/input.ts';
  import { runHotkey, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { t } from './text.ts';

  const { reader }: { reader: Reader } = $props();
  const label = $derived.by(() => {
    if (reader.asked) return t.place;
    if (!reader.ahead) return t.end;
    return reader.ahead === 'chapter' ? t.nextChapter : t.next;
  });

  const tap = (button: Button) => (): void => reader.controller.tap(button);
  const go = (): void => (reader.asked ? reader.controller.tap('down') : reader.next());
  const stepping: Hotkeys = { ArrowLeft: () => reader.back(), ArrowRight: go };
  const steering: Hotkeys = {
    ArrowLeft: tap('left'),
    ArrowRight: tap('right'),
    ArrowUp: tap('turnRight'),
    x: tap('turnRight'),
    z: tap('turnLeft'),
    ArrowDown: go
  };
</script>

{#snippet icon(label: string, d: string, onclick: () => void, idle?: boolean)}
  <button aria-label={label} title={label} aria-disabled={idle} {onclick}>
    <svg class="lucide" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg>
  </button>
{/snippet}

<svelte:window onkeydown={(event) => runHotkey(event, reader.asked ? steering : stepping)} />
<!-- The buttons are never disabled outright, which would drop the focus. -->
<div class="steps">
  {#if reader.asked}
    <div class="steering">
      {@render icon(t.left, 'M19 12H5l6-6m-6 6 6 6', tap('left'))}
      {@render icon(t.turn, 'M20 12a8 8 0 1 1-3-6.2L20 8V3m0 5h-5', tap('turnRight'))}
      {@render icon(t.right, 'M5 12h14l-6-6m6 6-6 6', tap('right'))}
      <button class="quiet" onclick={() => reader.giveUp()}>{t.giveUp}</button>
    </div>
  {/if}
  {@render icon(t.back, 'm15 18-6-6 6-6', () => reader.back(), reader.atStart)}
  <button class="primary" aria-disabled={!reader.ahead} onclick={go}>{label}</button>
</div>

<style>
  .steps {
    display: grid;
    grid-area: steps;
    grid-template-columns: 1fr 3fr;
    gap: 5px;
  }
  .steering {
    display: flex;
    grid-column: 1 / -1;
    gap: 5px;
  }
  .steering > :global(*) {
    flex: auto;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .quiet {
    padding: 0;
    color: var(--accent);
  }
  .primary {
    font-size: 1.15rem;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    .steps {
      --control: 3.2rem;
    }
  }
</style>
