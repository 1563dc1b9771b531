<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { clearedCells } from '$lib/engine/chain.ts';
  import { isEmptyField, rowsOfField, type Field } from '$lib/engine/field.ts';
  import { words } from '../common/text.ts';
  import type { ChainPlayer } from '$lib/state/chain-player.svelte.ts';
  import { formulaText } from './terms.ts';
  import { t } from './text.ts';

  interface Props {
    player: ChainPlayer;
    /** The field before the chain. */
    start: Field;
    end?: Field;
    /** Drawn before and after the chain. A link shows only its own puyos. */
    marks?: Marks;
    headroom?: boolean;
    children?: Snippet;
  }
  const { player, start, end, marks, headroom, children }: Props = $props();

  const field = $derived(player.shown(start, end));
  const scene = $derived(player.lit ? null : player.scene);
  const { link, chain } = $derived(player);
  const drawn = $derived.by(() => {
    if (scene) return {};
    return link ? { lit: player.lit ?? clearedCells(link) } : marks;
  });
  const call = $derived.by(() => {
    const inView = scene ? scene.link : link;
    if (inView) return t.call(inView.number);
    return player.over && isEmptyField(field) ? words.allClear : undefined;
  });
</script>

<Board
  {field}
  label="{words.field}: {rowsOfField(field).join(' ')}"
  popping={scene?.popping}
  falls={scene?.falls}
  duration={player.duration}
  marks={drawn}
  {call}
  {headroom}
  {children}
/>
<p class="unseen" aria-live="polite" data-testid="announcement">
  {#if link}
    {t.announce(link.number, formulaText(link), link.ojama)}
    {#if chain.allClear && link.number === player.last}{words.allClear}{/if}
  {:else if player.over}
    {t.over(player.last)}
  {/if}
</p>
