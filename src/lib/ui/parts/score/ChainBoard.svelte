<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { rowsOfField, type Field } from '$lib/engine/field.ts';

  import { words } from '../common/text.ts';
  import type { ChainPlayer } from '$lib/state/chain-player.svelte.ts';
  import { formulaText } from './terms.ts';
  import { t } from './text.ts';

  interface Props {
    player: ChainPlayer;
    /** The field before the chain. */
    start: Field;
    end?: Field;
    marks?: Marks;
    headroom?: boolean;
    children?: Snippet;
  }
  const { player, start, end, marks, headroom, children }: Props = $props();

  const field = $derived(player.shown(start, end));
  const scene = $derived(player.lit ? null : player.scene);
  const { link, chain } = $derived(player);
</script>

<Board
  {field}
  label="{words.field}: {rowsOfField(field).join(' ')}"
  popping={scene?.popping}
  falls={scene?.falls}
  duration={player.duration}
  marks={player.lit ? { lit: player.lit } : scene ? {} : marks}
  {headroom}
  {children}
/>
<p class="unseen" aria-live="polite" data-testid="announcement">
  {#if link}
    {t.announce(link.number, formulaText(link), link.ojama)}
    {#if chain.allClear && link.number === player.last}{words.allClear}{/if}
  {/if}
</p>
