<script lang="ts">
  import { lettering } from '$lib/board/lettering.svelte.ts';
  import { COLOURS, type Colour } from '$lib/engine/field.ts';
  import { gridOf } from '$lib/engine/grid.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import TriggerGrid from '$lib/ui/parts/figures/TriggerGrid.svelte';
  import { t as paintingText } from '$lib/ui/parts/painting/text.ts';
  import { t } from '../text.ts';
  import { panelText } from '../panel-text.ts';

  const { editor }: { editor: Editor } = $props();
  /** As many columns as a phone has room for. A wider field has a table for each run of them. */
  const MOST_IN_TABLE = 6;
  const runs = $derived.by(() => {
    const { columnNumbers, columns } = gridOf(editor.rules);
    const width = Math.ceil(columns / Math.ceil(columns / MOST_IN_TABLE));
    return columnNumbers.flatMap((_, at) => (at % width ? [] : [columnNumbers.slice(at, at + width)]));
  });
  const coloursIn = (columns: readonly number[]): Colour[] =>
    COLOURS.filter((colour) =>
      editor.reachable.some(({ trigger }) => trigger.colour === colour && columns.includes(trigger.column))
    );
</script>

<p class="muted">
  {editor.reachable.length ? panelText.triggersHint : editor.chain.links.length ? t.popsAsItIs : t.noChain}
</p>
{#each runs.filter((columns) => coloursIn(columns).length) as columns (columns[0])}
  <TriggerGrid
    corner={paintingText.palette}
    colours={coloursIn(columns)}
    {columns}
    find={(colour, column) =>
      editor.reachable.find(({ trigger }) => trigger.column === column && trigger.colour === colour)}
  >
    {#snippet cell(found)}
      {const { trigger, links } = $derived(found)}
      {const name = $derived(
        lettering.current?.[trigger.colour] ?? words.cells[trigger.colour].toLowerCase()
      )}
      <button
        class={{ muted: links === 1 }}
        aria-label="{t.trigger(trigger.count, name, trigger.column)}: {words.links(links)}"
        aria-pressed={trigger === editor.trigger}
        onclick={() => editor.pickTrigger(trigger)}
      >
        <b>{links}</b><small>+{trigger.count}</small>
      </button>
    {/snippet}
  </TriggerGrid>
{/each}

<style>
  button {
    gap: 3px;
    width: 100%;
    min-width: 0;
    padding: 0;
  }
  b {
    font-size: 1.2rem;
  }
</style>
