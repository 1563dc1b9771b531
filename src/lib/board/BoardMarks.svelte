<script lang="ts">
  import { PAINT } from './art.ts';
  import { moveTo } from './geometry.ts';
  import type { Marks } from './marks.ts';

  const { marks }: { marks: Marks } = $props();
</script>

{#snippet badge(text: string | number)}
  <g class="badge" transform="translate(28 28) scale(0.92)"><circle r="23" /><text y="10">{text}</text></g>
{/snippet}

{#each marks.slots ?? [] as { index, label, cell } (index)}
  <g class="slot" transform={moveTo(index)}>
    <rect
      x="-44"
      y="-44"
      width="88"
      height="88"
      rx="18"
      fill={cell ? PAINT[cell as keyof typeof PAINT].body : 'none'}
    /><text y="15">{label}</text>
  </g>
{/each}
{#each marks.ghosts ?? [] as { index, cell, label }, order (order)}
  <g class="ghost" transform={moveTo(index)}>
    <use href="#puyo-{cell}0" transform="scale(0.62)" />
    <circle r="40" />
    {#if label}{@render badge(label)}{/if}
  </g>
{/each}
{#each marks.glow ?? [] as index, order (order)}
  <circle class="glow" r="45" transform={moveTo(index)} />
{/each}
{#each marks.labels ?? [] as [index, text] (index)}
  <g transform={moveTo(index)}>{@render badge(text)}</g>
{/each}
{#if marks.cursor !== undefined}
  <rect class="cursor" x="-47" y="-47" width="94" height="94" rx="14" transform={moveTo(marks.cursor)} />
{/if}

<style>
  .slot rect {
    fill-opacity: 0.35;
    stroke: var(--muted);
    stroke-width: 2;
  }
  .slot text {
    fill: var(--text);
    font-size: 42px;
    text-anchor: middle;
    opacity: 0.75;
  }
  .ghost use {
    opacity: 0.75;
  }
  .ghost > circle {
    fill: none;
    stroke: var(--muted);
    stroke-width: 3;
    stroke-dasharray: 9 9;
  }
  .glow {
    fill: #ffffff59;
    stroke: var(--text);
    stroke-width: 5;
  }
  .badge circle {
    fill: #161b29e6;
    stroke: #fff;
    stroke-width: 2;
  }
  .badge text {
    fill: #fff;
    font-size: 29px;
    font-weight: 700;
    text-anchor: middle;
  }
  .cursor {
    fill: none;
    stroke: var(--accent);
    stroke-width: 8;
  }
</style>
