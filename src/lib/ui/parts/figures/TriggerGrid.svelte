<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import Puyo from '$lib/board/Puyo.svelte';
  import { COLUMN_NUMBERS, type Colour } from '$lib/engine/field.ts';
  import { words } from '$lib/ui/app/text.ts';

  interface Props {
    /** Names the first column for screen readers. */
    corner: string;
    colours: readonly Colour[];
    columns?: readonly number[];
    find: (colour: Colour, column: number) => Item | undefined;
    cell: Snippet<[Item]>;
  }
  const { corner, colours, columns = COLUMN_NUMBERS, find, cell }: Props = $props();
</script>

<!-- A row for each colour, and a column for each of the field's. -->
<table>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{corner}</span></th>
      {#each columns as column (column)}<th scope="col" class="caption">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each colours as colour (colour)}
      <tr>
        <th scope="row">
          <Puyo cell={colour} size="26px" /><span class="unseen">{words.cells[colour]}</span>
        </th>
        {#each columns as column (column)}
          {const item = $derived(find(colour, column))}
          <td>
            {#if item}{@render cell(item)}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }
  th:first-child {
    width: 30px;
  }
  td {
    height: var(--row-height, auto);
    padding: 2px;
  }
</style>
