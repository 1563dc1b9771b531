<script lang="ts">
  import type { HangingPair } from '$lib/state/play/hanging-pair.svelte.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { t } from './text.ts';

  const { reader, aim }: { reader: Reader; aim?: HangingPair } = $props();
  const label = $derived.by(() => {
    if (aim) return t.place;
    if (!reader.ahead) return t.end;
    return reader.ahead === 'chapter' ? t.nextChapter : t.next;
  });

  const go = (): void => (aim ? reader.answer(aim.pose) : reader.next());
  const keys: Partial<Record<string, () => void>> = $derived(
    aim
      ? {
          arrowleft: () => aim.shift(-1),
          arrowright: () => aim.shift(1),
          arrowup: () => aim.turn(1),
          x: () => aim.turn(1),
          z: () => aim.turn(-1),
          arrowdown: go
        }
      : { arrowleft: () => reader.back(), arrowright: go }
  );

  function onkeydown(event: KeyboardEvent): void {
    const run = keys[event.key.toLowerCase()];
    if (!run || event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement)
      return;
    event.preventDefault();
    run();
  }
</script>

{#snippet icon(label: string, d: string, onclick: () => void, idle?: boolean)}
  <button aria-label={label} title={label} aria-disabled={idle} {onclick}>
    <svg class="lucide" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg>
  </button>
{/snippet}

<svelte:window {onkeydown} />
<!-- The buttons are never disabled outright, which would drop the focus. -->
<div class="steps">
  {#if aim}
    <div class="aiming">
      {@render icon(t.left, 'M19 12H5l6-6m-6 6 6 6', () => aim.shift(-1))}
      {@render icon(t.turn, 'M20 12a8 8 0 1 1-3-6.2L20 8V3m0 5h-5', () => aim.turn(1))}
      {@render icon(t.right, 'M5 12h14l-6-6m6 6-6 6', () => aim.shift(1))}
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
  .aiming {
    display: flex;
    grid-column: 1 / -1;
    gap: 5px;
  }
  .aiming > :global(*) {
    flex: auto;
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
