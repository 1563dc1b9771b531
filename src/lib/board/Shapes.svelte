<script lang="ts">
  import type { Shape } from './shapes.ts';

  const { shapes, id }: { shapes: readonly Shape[]; id?: string } = $props();
</script>

{#snippet draw(list: readonly Shape[])}
  {#each list as shape, order (order)}
    {#if 'd' in shape}
      {const { d, fill = 'none', stroke, width, opacity, dashes } = $derived(shape)}
      <path {d} {fill} {stroke} {opacity} stroke-width={width} stroke-dasharray={dashes?.join(' ')} />
    {:else if 'text' in shape}
      {const { x, y, fill, size, text } = $derived(shape)}
      <text
        dominant-baseline="central"
        {x}
        {y}
        {fill}
        style:font-size="max({size}px, var(--smallest-text, 0px))"
      >
        {text}
      </text>
    {:else}
      <g transform="translate({shape.x} {shape.y}) scale({shape.scale ?? 1})">{@render draw(shape.shapes)}</g>
    {/if}
  {/each}
{/snippet}

<g {id} stroke-linecap="round" stroke-linejoin="round" text-anchor="middle">{@render draw(shapes)}</g>
