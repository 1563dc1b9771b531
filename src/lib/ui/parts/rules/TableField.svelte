<script lang="ts">
  import { faultOfTable } from '$lib/engine/check-rules.ts';
  import type { Tables } from '$lib/engine/scoring/scoring.ts';
  import { numberOfEntry, tableEntries } from '$lib/formats/table-text.ts';
  import { t } from './text.ts';

  interface Props {
    name: keyof Tables;
    label: string;
    table: number[];
    onchange: (table: number[]) => void;
  }
  const { name, label, table, onchange }: Props = $props();
  const id = $props.id();
  const saved = $derived(table.join(' '));
  let text = $derived(saved);
  const entries = $derived(tableEntries(text));
  const fault = $derived(faultOfTable(name, entries.map(numberOfEntry)));
  const entry = $derived(fault && 'entry' in fault ? fault.entry : 0);
</script>

<label class="caption" for={id}>{label}</label>
<textarea
  {id}
  rows={name === 'chain' ? 3 : 1}
  value={text}
  aria-invalid={Boolean(fault)}
  aria-describedby={fault && `${id}-fault`}
  oninput={(event) => (text = event.currentTarget.value)}
  onchange={() => fault || onchange(entries.map(numberOfEntry))}></textarea>
{#if fault}
  <p id="{id}-fault" class="note warn" role="alert">
    {t.faults[fault.kind](entry, entries[entry - 1])}
    {t.notTaken}
  </p>
{/if}

<style>
  label {
    margin-bottom: -8px;
  }
  textarea {
    flex: none;
  }
</style>
