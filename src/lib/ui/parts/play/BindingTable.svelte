<script lang="ts">
  import { untrack } from 'svelte';
  import { isPlayable, rebindKey } from '$lib/platform/input/rebinding.ts';
  import { ACTIONS, DEFAULT_BINDINGS, type Action } from '$lib/platform/input/bindings.ts';
  import { keyName, noteKey } from '$lib/platform/input/key-names.svelte.ts';
  import { bindingsOf, connectedPads, listenTo, rebindPad, type PadInput } from '$lib/platform/input/pads.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { shorten } from '$lib/study/shorten.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import { playableName } from './key-help.ts';
  import { t } from './text.ts';

  const SLOTS = [0, 1, 'pad'] as const;
  type Slot = (typeof SLOTS)[number];
  let waiting: { action: Action; slot: Slot } | null = $state(null);
  /** What came of the last press, shown under the row of its action. */
  let remark: { action: Action; text: string } | null = $state(null);

  const kindsNow = (): string[] => [...new Set(connectedPads().map(({ id }) => id))];
  let kinds = $state.raw(kindsNow());
  let kind: string | undefined = $derived(kinds[0]);
  const padBindings = $derived(bindingsOf(kind, settings));

  /** Pads of one name differ by the numbers at its end. */
  function padName(id: string): string {
    const [, name = id, ...numbers] = /^(.*?)\(.*Vendor: (\w+) Product: (\w+)/.exec(id) ?? [];
    return `${shorten(name, 20)} ${numbers.join(':')}`;
  }

  const slotName = (slot: Slot): string => (slot === 'pad' ? t.pad : t.keyColumn(slot + 1));

  function inputName(input: PadInput): string {
    const [number, position] = input.match(/\d+/g) ?? [];
    if (input[0] === 'h') return t.hat('↑↗→↘↓↙←↖'[Number(position)]);
    return input[0] === 'a' ? t.axis(input.slice(1).replace('-', '−')) : (number ?? '');
  }

  const boundName = (action: Action, slot: Slot): string =>
    (slot === 'pad' ? inputName(padBindings[action]) : playableName(settings.bindings[action].keys[slot])) ||
    t.unbound;

  function onkeydown(event: KeyboardEvent): void {
    if (!waiting || event.code === 'Tab') return;
    const { action, slot } = waiting;
    if (event.key === 'Escape') [waiting, remark] = [null, null];
    else if (slot === 'pad') return;
    else if (!isPlayable(event.code) || event.ctrlKey || event.altKey || event.metaKey)
      remark = { action, text: t.cannotBind };
    // Enter may still be held from choosing the slot.
    else if (!event.repeat) bindKey(action, slot, event);
    event.preventDefault();
  }

  function bindKey(action: Action, slot: 0 | 1, event: KeyboardEvent): void {
    noteKey(event);
    const { code } = event;
    const owner = ACTIONS.find((name) => name !== action && settings.bindings[name].keys.includes(code));
    const bindings = rebindKey(settings.bindings, action, slot, code);
    changeSettings({ bindings });
    waiting = null;
    remark = null;
    if (!owner) return;
    const left = bindings[owner].keys.filter(isPlayable).map(keyName);
    remark = { action, text: t.keyTaken(keyName(code), t.actions[owner], left) };
  }

  function bindPad(id: string, action: Action, input: PadInput): void {
    const before = bindingsOf(id, settings);
    const owner = ACTIONS.find((name) => name !== action && before[name] === input);
    changeSettings({ pads: { ...settings.pads, [id]: rebindPad(before, action, input) } });
    kind = id;
    waiting = null;
    if (owner)
      remark = { action, text: t.buttonTaken(inputName(input), t.actions[owner], inputName(before[action])) };
  }

  function reset(): void {
    changeSettings({ bindings: DEFAULT_BINDINGS, pads: {} });
    remark = null;
  }

  $effect(() => {
    if (waiting?.slot !== 'pad') return;
    const { action } = waiting;
    const listeners: ReturnType<typeof listenTo>[] = [];
    function poll(): void {
      for (const pad of connectedPads()) {
        const input = (listeners[pad.index] ??= listenTo(pad))(pad);
        if (input) return bindPad(pad.id, action, input);
      }
    }
    untrack(poll);
    const timer = setInterval(poll, 16);
    return () => clearInterval(timer);
  });
</script>

<svelte:window
  onkeydowncapture={onkeydown}
  ongamepadconnected={() => (kinds = kindsNow())}
  ongamepaddisconnected={() => (kinds = kindsNow())}
/>
<p class="muted">{t.bindingHelp} {kind === undefined ? t.noPad : t.padHelp}</p>
{#if kind !== undefined}
  <Choice label={t.pad} value={kind} options={kinds} name={padName} onchange={(id) => (kind = id)} />
{/if}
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
              onclick={() => ([waiting, remark] = [listens ? null : { action, slot }, null])}
              onblur={() => (waiting = null)}
            >
              <span class="unseen">{t.actions[action]}, {slotName(slot)}:</span>
              {listens ? t.listening : boundName(action, slot)}
            </button>
          </td>
        {/each}
      </tr>
      {#if remark?.action === action}
        <tr>
          <td colspan={SLOTS.length + 1}>
            <p class="note warn" role="alert" {@attach (note) => note.scrollIntoView({ block: 'nearest' })}>
              {remark.text}
            </p>
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>
<button onclick={reset}>{t.reset}</button>

<style>
  table {
    table-layout: fixed;
  }
  th:first-child {
    font-weight: 400;
    text-align: left;
  }
  td p {
    text-align: left;
  }
  td button {
    position: relative;
    width: 100%;
    font-size: 0.9rem;
  }
</style>
