<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Arrow from '@lucide/svelte/icons/move-up-right';
  import Square from '@lucide/svelte/icons/square';
  import Type from '@lucide/svelte/icons/type';
  import X from '@lucide/svelte/icons/x';
  import { onMount, untrack, type Component } from 'svelte';
  import { INK_COLOURS } from '$lib/board/drawing-shapes.ts';
  import Puyo from '$lib/board/Puyo.svelte';
  import { COLOURS, type Cell } from '$lib/engine/field.ts';
  import { INKS, MARK_LETTERS } from '$lib/engine/mark.ts';
  import { runHotkey, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import { Pen, type Nib, type PenOwner } from '$lib/state/study/pen.svelte.ts';
  import { MAX_MARKS } from '$lib/study/study.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { t } from './text.ts';

  const { owner, inRows }: { owner: PenOwner; inRows?: boolean } = $props();
  const NIBS: [Nib, Component, string][] = [
    ['arrow', Arrow, '1'],
    ['ring', Circle, '2'],
    ['cross', X, '3'],
    ['shade', Square, '4'],
    ['letter', Type, '5'],
    ['ghost', CircleDashed, '6'],
    ['erase', Eraser, '0']
  ];
  const GHOSTS: Cell[] = [...COLOURS, 'O'];
  const pen = untrack(() => (owner.keptPen ??= new Pen(owner.open, owner.player)));

  const after = <Item,>(items: readonly Item[], item: Item): Item =>
    items[(items.indexOf(item) + 1) % items.length];
  const hotkeys: Hotkeys = {
    ...Object.fromEntries(NIBS.map(([nib, , key]) => [key, () => (pen.nib = nib)])),
    c() {
      if (pen.nib === 'ghost') pen.ghost = after(GHOSTS, pen.ghost);
      else pen.ink = after(INKS, pen.ink);
    },
    l: () => (pen.letter = after([...MARK_LETTERS], pen.letter))
  };

  onMount(() => pen.on({ full: () => notices.show({ text: t.full(MAX_MARKS) }) }));
  onMount(() => () => pen.cancel());
</script>

<!-- Ahead of the page, whose number keys are brushes. -->
<svelte:window onkeydowncapture={(event) => runHotkey(event, hotkeys)} />

<div class={['tools night', { inRows }]} role="group" aria-label={t.tools} style:--ink={INK_COLOURS[pen.ink]}>
  <div class="nibs">
    {#each NIBS as [nib, Icon, key] (nib)}
      <button
        class={['icon quiet', nib]}
        aria-label={t.kinds[nib]}
        aria-keyshortcuts={key}
        aria-pressed={pen.nib === nib}
        title="{t.kinds[nib]} ({key}){nib === 'arrow' ? t.arrowHint : ''}"
        onclick={() => (pen.nib = nib)}
      >
        <Icon />
      </button>
    {/each}
    <button class="icon quiet clear" title={t.clearHint} disabled={!pen.hasMarks} onclick={() => pen.clear()}>
      {t.clear}
    </button>
  </div>
  {#if pen.nib === 'ghost'}
    <div class="choices ghosts" role="group" aria-label={t.kinds.ghost}>
      {#each GHOSTS as cell (cell)}
        <button
          class="icon quiet"
          aria-label={words.cells[cell]}
          aria-pressed={pen.ghost === cell}
          title="{words.cells[cell]} (C)"
          onclick={() => (pen.ghost = cell)}
        >
          <Puyo {cell} size="22px" />
        </button>
      {/each}
    </div>
  {:else if pen.nib !== 'erase'}
    <div class="choices" role="group" aria-label={t.ink}>
      {#each INKS as ink (ink)}
        <button
          class="icon quiet"
          aria-label={t.inks[ink]}
          aria-pressed={pen.ink === ink}
          title="{t.inks[ink]} (C)"
          onclick={() => (pen.ink = ink)}
        >
          <span class="swatch" style:background={INK_COLOURS[ink]}></span>
        </button>
      {/each}
    </div>
  {/if}
  {#if pen.nib === 'letter'}
    <select
      aria-label={t.whichLetter}
      title="{t.whichLetter} (L)"
      onchange={(event) => (pen.letter = event.currentTarget.value)}
      value={pen.letter}
    >
      {#each MARK_LETTERS as letter (letter)}<option>{letter}</option>{/each}
    </select>
  {/if}
  <p class="unseen" aria-live="polite">{pen.from === undefined ? t.kinds[pen.nib] : t.arrowEnd}</p>
</div>

<style>
  .tools {
    display: grid;
    gap: 4px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--card);
  }
  .nibs,
  .choices {
    display: grid;
    grid-template-columns: repeat(var(--abreast, 1), minmax(0, 1fr));
  }
  .choices {
    --abreast: 2;
    padding-top: 4px;
    border-top: 1px solid var(--line);
  }
  button {
    min-width: 0;
    min-height: min(2.9rem, 5.8vh);
  }
  .choices button {
    min-height: 30px;
  }
  button[aria-pressed='true'] {
    border-color: var(--go);
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--go);
  }
  .arrow,
  .ring,
  .cross,
  .shade,
  .letter {
    color: var(--ink);
  }
  .shade :global(svg) {
    fill: currentColor;
    fill-opacity: 0.4;
  }
  .clear {
    font-size: 0.86rem;
  }
  .swatch {
    width: 16px;
    height: 16px;
    border-radius: 5px;
  }
  select {
    width: 100%;
    font-weight: 800;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .nibs {
      --abreast: 3;
    }
    .clear {
      grid-column: span 2;
    }
    .choices {
      --abreast: 4;
    }
    .ghosts {
      --abreast: 3;
    }
    button {
      min-height: var(--control);
    }
    .choices button {
      min-height: calc(var(--control) - 4px);
    }
  }
  .inRows .nibs {
    grid-template-columns: repeat(7, minmax(0, 1fr)) auto;
  }
  .inRows .clear {
    grid-column: auto;
    padding: 0 6px;
  }
  .inRows .choices {
    --abreast: 6;
  }
  .inRows button {
    min-height: calc(var(--control) - 4px);
  }
</style>
