<script lang="ts">
  import type { Reading, Role } from '$lib/reading/read-field.ts';
  import StandardOnly from '$lib/ui/parts/rules/StandardOnly.svelte';
  import { roleText } from '$lib/ui/parts/score/role-text.ts';
  import { ROLE_COLOURS } from '../overlay.ts';
  import Pointing from '../Pointing.svelte';
  import { panelText } from '../panel-text.ts';

  const { reading, onpoint }: { reading: Reading; onpoint: (cells?: number[]) => void } = $props();
  const cellsOf = (wanted: Role): number[] =>
    [...reading.roles].flatMap(([cell, role]) => (role === wanted ? [cell] : []));
</script>

<h2>{panelText.recovery(Math.round(reading.recovery * 100))}</h2>
<p class="muted">{panelText.recoveryHint}</p>
<StandardOnly feature="roles">
  <ul class="plain">
    {#each Object.keys(ROLE_COLOURS) as Role[] as role (role)}
      {const cells = $derived(cellsOf(role))}
      <li class={{ muted: !cells.length }}>
        <Pointing {cells} {onpoint}>
          <i style:background={ROLE_COLOURS[role]}></i>
          {roleText.names[role]} × {cells.length}
        </Pointing>
        <small class="muted">{roleText.hints[role]}</small>
      </li>
    {/each}
  </ul>
</StandardOnly>

<style>
  li {
    display: grid;
    grid-template-columns: 10.5rem 1fr;
    align-items: center;
    justify-items: start;
    padding: 3px 0;
  }
  i {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    border: 2px solid var(--well);
    border-radius: 6px;
  }
</style>
