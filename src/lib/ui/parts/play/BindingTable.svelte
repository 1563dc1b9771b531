<script lang="ts">
  import {
    ACTIONS,
    DEFAULT_BINDINGS,
    keyName,
    rebind,
    type Action,
    type Slot
  } from '$lib/platform/bindings.ts';
  import { connectedPads } from '$lib/platform/devices.ts';
  import { changeSettings, settings } from '$lib/platform/settings.svelte.ts';
  import { t } from './text.ts';

  const SLOTS: Slot[] = [0, 1, 'pad'];
  let waiting: { action: Action; slot: Slot } | null = $state(null);

  const slotName = (slot: Slot): string => (slot === 'pad' ? t.pad : t.keyColumn(slot + 1));

  function boundName(action: Action, slot: Slot): string {
    const { keys, pad } = settings.bindings[action];
    return (slot === 'pad' ? pad >= 0 && String(pad) : keyName(keys[slot])) || t.unbound;
  }

  function take(value: string | number): void {
    if (waiting) changeSettings({ bindings: rebind(settings.bindings, waiting.action, waiting.slot, value) });
    waiting = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!waiting || waiting.slot === 'pad' || event.code === 'Tab') return;
    event.preventDefault();
    take(event.code);
  }

  $effect(() => {
    if (waiting?.slot !== 'pad') return;
    const poll = setInterval(() => {
      const pressed = connectedPads().map((pad) => pad.buttons.findIndex((button) => button.pressed));
      if (pressed.some((index) => index >= 0)) take(Math.max(...pressed));
    }, 16);
    return () => clearInterval(poll);
  });
</script>

<svelte:window onkeydowncapture={onkeydown} />
<p class="muted">{t.bindingHelp}</p>
<table>
  <thead class="caption">
    <tr>
      <th>{t.action}</th>{#each SLOTS as slot (slot)}<th>{slotName(slot)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each ACTIONS as action (action)}
      <tr>
        <th scope="row">{t.actions[action]}</th>
        {#each SLOTS as slot (slot)}
          {const listens = $derived(waiting?.action === action && waiting.slot === slot)}
          <td>
            <button
              class="icon"
              aria-pressed={listens}
              onclick={() => (waiting = listens ? null : { action, slot })}
              onblur={() => (waiting = null)}
            >
              <span class="unseen">{t.actions[action]}, {slotName(slot)}:</span>
              {listens ? t.listening : boundName(action, slot)}
            </button>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<button onclick={() => changeSettings({ bindings: DEFAULT_BINDINGS })}>{t.reset}</button>

<style>
  table {
    table-layout: fixed;
  }
  th:first-child {
    font-weight: 400;
    text-align: left;
  }
  td button {
    position: relative;
    width: 100%;
    font-size: 0.9rem;
  }
</style>
