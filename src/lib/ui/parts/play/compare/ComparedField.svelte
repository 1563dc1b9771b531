<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import { rowsOfField } from '$lib/engine/field.ts';
  import type { Landing } from '$lib/engine/landing.ts';
  import { ojamaIn } from '$lib/engine/pair.ts';
  import type { Turn } from '$lib/engine/play.ts';
  import { popOrder } from '$lib/engine/pop-order.ts';
  import type { Stride } from '$lib/game/comparison.ts';
  import { words } from '$lib/ui/app/text.ts';
  import PairIcon from '../PairIcon.svelte';
  import { placementSign } from '../wording.ts';
  import { t } from './text.ts';

  interface Props {
    stride: Stride;
    label: string;
    /** The line's last move, if the other has gone on beyond it. */
    endedAt?: number;
    ongo: () => void;
  }
  const { stride, label, endedAt, ongo }: Props = $props();

  const turns = $derived(endedAt === undefined ? stride.turns : []);
  const placed = $derived(turns.find(({ pair }) => pair));
  const landing = $derived(placed?.landing as Landing | undefined);
  /** A move that fires shows its chain, numbered, and the next move shows what that left. */
  const fired = $derived(placed?.chain.links.length ? placed.chain : undefined);
  const field = $derived(fired ? landing!.field : stride.field);
  const glow = $derived(landing?.halves.flatMap(({ index, cell }) => (field[index] === cell ? [index] : [])));

  function moveText({ move }: Turn): string {
    if (move.kind === 'ojama') return `${words.ojama} ×${ojamaIn(move)}`;
    if (move.kind === 'edit') return t.edit;
    return [
      placementSign(move.placement),
      fired ? words.links(fired.links.length) : landing?.split && t.split
    ]
      .filter(Boolean)
      .join(' ');
  }
  const caption = $derived(
    endedAt === undefined ? turns.map(moveText).join(' · ') || t.start : t.ended(endedAt)
  );
</script>

<div class="side">
  <div class="board">
    <Board
      {field}
      label="{label}: {rowsOfField(field).join(' ')}"
      marks={{ glow, labels: fired && popOrder(fired) }}
    />
  </div>
  <button class={{ fired }} title={t.goTo} onclick={ongo}>
    {#if placed}<PairIcon pair={placed.pair!} />{/if}
    <span class="one-line">{caption}</span>
  </button>
</div>

<style>
  .side {
    display: grid;
    align-content: start;
    justify-items: center;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .board {
    width: min(100%, var(--board));
  }
  button {
    width: 100%;
    min-height: 32px;
    padding: 0 4px;
  }
  .fired {
    background: var(--good-soft);
    color: var(--good);
  }
</style>
