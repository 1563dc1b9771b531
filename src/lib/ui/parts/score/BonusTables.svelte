<script lang="ts">
  import Tray from '$lib/board/Tray.svelte';
  import type { Link } from '$lib/engine/chain.ts';
  import { MARGIN_TABLE, TRAY_VALUES } from '$lib/engine/ojama.ts';
  import { chainBonus, colourBonus, groupBonus } from '$lib/engine/score.ts';
  import Dialog from '../common/Dialog.svelte';
  import { words } from '../common/text.ts';
  import { t } from './text.ts';

  type Entry = [key: string | number, value: number, inUse: boolean | undefined];
  const { link, rate, onclose }: { link?: Link; rate: number; onclose: () => void } = $props();

  const range = (from: number, to: number): number[] =>
    Array.from({ length: to - from + 1 }, (_, at) => from + at);
  const sizes = $derived(link?.groups.map((group) => Math.min(group.cells.length, 11)));
  const tables: [title: string, entries: Entry[]][] = $derived([
    [`${t.link} → ${t.chainBonus}`, range(1, 19).map((n) => [n, chainBonus(n), n === link?.number])],
    [
      `${t.coloursPopped} → ${t.colourBonus}`,
      range(1, 5).map((n) => [n, colourBonus(n), n === link?.colours])
    ],
    [
      `${t.groupSize} → ${t.linkBonus}`,
      range(4, 11).map((n) => [n < 11 ? n : '11+', groupBonus(n), sizes?.includes(n)])
    ],
    [
      `${t.margin}: ${t.fromSecond} → ${words.rate}`,
      MARGIN_TABLE.map((band) => [band.from, band.rate, band.rate === rate])
    ]
  ]);
</script>

<Dialog title={t.tables} {onclose}>
  <p class="muted">{t.tablesHint}</p>
  {#each tables as [title, entries] (title)}
    <h3>{title}</h3>
    <dl>
      {#each entries as [key, value, inUse] (key)}
        <div class={{ inUse }}>
          <dt>{key}</dt>
          <dd>
            {value}{#if inUse}<span class="unseen"> ({t.inUse})</span>{/if}
          </dd>
        </div>
      {/each}
    </dl>
  {/each}
  <h3>{t.traySymbols}</h3>
  <p class="even">
    {#each TRAY_VALUES as value (value)}<span><Tray symbols={[value]} /> {value}</span>{/each}
  </p>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(40px, 1fr));
    gap: 3px;
    text-align: center;
  }
  dl div {
    border-radius: 6px;
    background: var(--raised);
  }
  dt {
    font-size: 0.8rem;
  }
  dd {
    font-weight: 700;
  }
  dl .inUse {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
