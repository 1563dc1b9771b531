<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import { croppedAspect } from '$lib/board/geometry.ts';
  import type { Marks } from '$lib/board/marks.ts';
  import { rowsOfField, type Field } from '$lib/engine/field.ts';
  import type { RetracedPair } from '$lib/training/tasks/retrace.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { placementSign } from '../play/wording.ts';
  import { t } from './text.ts';

  interface Props {
    name: string;
    step?: RetracedPair;
    /** Shown where there is no step. */
    field: Field;
    rows: number;
    marks?: Marks;
    tone?: 'right' | 'wrong';
  }
  const { name, step, field, rows, marks, tone }: Props = $props();
  const shown = $derived(step?.turn.landing.field ?? field);
  const links = $derived(step?.turn.chain.links.length);
</script>

<figure>
  <figcaption class={['one-line', tone]}>
    <b>{name}</b>
    {step ? placementSign(step.placement) : `· ${t.noMove}`}{links ? ` · ${words.links(links)}` : ''}
  </figcaption>
  <div style:aspect-ratio={croppedAspect(rows)}>
    <Board
      field={shown}
      label="{name}: {rowsOfField(shown).join(' ')}"
      marks={{ glow: step?.cells, ...marks }}
    />
  </div>
</figure>

<style>
  figcaption {
    padding: 2px;
    text-align: center;
  }
  .right {
    color: var(--good);
  }
  .wrong {
    color: var(--danger);
  }
  div {
    display: grid;
    align-content: end;
    overflow: clip;
    contain: size;
  }
</style>
