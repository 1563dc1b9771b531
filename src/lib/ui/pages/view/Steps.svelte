<script lang="ts">
  import { runHotkey, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { isDone } from '$lib/state/viewer/sheet.ts';
  import { t } from './text.ts';

  const { reader }: { reader: Reader } = $props();
  const { asking, sheets, number } = $derived(reader);
  const stepping: Hotkeys = { ArrowLeft: () => reader.back(), ArrowRight: () => reader.next() };
</script>

<!-- In a task the arrow keys steer. -->
<svelte:window onkeydown={(event) => asking || runHotkey(event, stepping)} />
<!-- The buttons are never disabled outright, which would drop the focus. -->
<div class={['steps', { asking }]}>
  <button aria-label={t.back} title={t.back} aria-disabled={reader.atStart} onclick={() => reader.back()}>
    <svg class="lucide" viewBox="0 0 24 24" aria-hidden="true"><path d="m15 18-6-6 6-6" /></svg>
  </button>
  <button
    class={{ primary: !asking }}
    aria-disabled={!reader.ahead}
    onclick={() => (asking ? reader.skip() : reader.next())}
  >
    {asking ? (sheets[number] && isDone(sheets[number]) ? t.goOn : t.skip) : t.ahead[reader.ahead ?? 'end']}
  </button>
</div>

<style>
  .steps {
    display: grid;
    grid-area: steps;
    grid-template-columns: 1fr 3fr;
    gap: 5px;
  }
  .asking {
    grid-template-columns: auto auto;
    justify-content: space-between;
  }
  .asking > :first-child {
    padding: 0;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .primary {
    font-size: 1.15rem;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    .steps:not(.asking) {
      --control: 3.2rem;
    }
  }
</style>
