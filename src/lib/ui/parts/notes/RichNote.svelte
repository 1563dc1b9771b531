<script lang="ts">
  import { STANDARD_GRID, type Grid } from '$lib/engine/grid.ts';
  import { readNote, type Piece } from './read-note.ts';
  import ReferenceButton from './ReferenceButton.svelte';
  import type { Target } from './references.ts';

  const {
    text,
    grid = STANDARD_GRID,
    onpoint
  }: { text: string; grid?: Grid; onpoint: (target?: Target) => void } = $props();
</script>

{#snippet draw(pieces: Piece[])}
  {#each pieces as piece, order (order)}
    {#if typeof piece === 'string'}
      {piece}
    {:else if piece.type === 'reference'}
      <ReferenceButton reference={piece} {grid} {onpoint} />
    {:else if piece.type === 'url'}
      <a href={piece.href} title={piece.href} target="_blank" rel="noopener noreferrer nofollow">
        {piece.text}
      </a>
    {:else if piece.type === 'list'}
      {#snippet items()}
        {#each piece.items as item, place (place)}<li value={item.number}>
            {@render draw(item.pieces)}
          </li>{/each}
      {/snippet}
      {#if piece.ordered}<ol>{@render items()}</ol>{:else}<ul>{@render items()}</ul>{/if}
    {:else if piece.type === 'strong'}
      <strong>{@render draw(piece.pieces)}</strong>
    {:else if piece.type === 'em'}
      <em>{@render draw(piece.pieces)}</em>
    {:else}
      <p>{@render draw(piece.pieces)}</p>
    {/if}
  {/each}
{/snippet}

{@render draw(readNote(text, grid))}

<style>
  ol,
  ul {
    margin: 0;
    padding-left: 1.6em;
  }
  strong {
    font-weight: 800;
  }
</style>
