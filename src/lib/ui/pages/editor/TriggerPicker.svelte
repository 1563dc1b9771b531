<script lang="ts">
  import { lettering } from '$lib/board/lettering.svelte.ts';
  import Puyo from '$lib/board/Puyo.svelte';
  import { COLOURS, COLUMN_NUMBERS } from '$lib/engine/field.ts';
  import type { Editor } from '$lib/state/editor.svelte.ts';
  import { words } from '$lib/ui/parts/common/text.ts';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
  const colours = $derived(
    COLOURS.filter((colour) => editor.reachable.some(({ trigger }) => trigger.colour === colour))
  );
</script>

<p class="muted">{colours.length ? t.triggersHint : editor.chain.links.length ? t.popsAsItIs : t.noChain}</p>
{#if colours.length}
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t.palette}</span></th>
        {#each COLUMN_NUMBERS as column (column)}<th scope="col" class="caption">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each colours as colour (colour)}
        {const name = $derived(lettering.current?.[colour] ?? words.cells[colour].toLowerCase())}
        <tr>
          <th scope="row">
            <Puyo cell={colour} size="26px" /><span class="unseen">{words.cells[colour]}</span>
          </th>
          {#each COLUMN_NUMBERS as column (column)}
            {const found = $derived(
              editor.reachable.find(({ trigger }) => trigger.column === column && trigger.colour === colour)
            )}
            <td>
              {#if found}
                {const { trigger, chain } = $derived(found)}
                <button
                  class={{ muted: chain.links.length === 1 }}
                  aria-label="{t.trigger(trigger.count, name, column)}: {words.links(chain.links.length)}"
                  aria-pressed={found === editor.main}
                  onclick={() => editor.pickTrigger(trigger)}
                >
                  <b>{chain.links.length}</b><small>+{trigger.count}</small>
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    table-layout: fixed;
  }
  th:first-child {
    width: 32px;
  }
  td {
    padding: 2px;
  }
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
