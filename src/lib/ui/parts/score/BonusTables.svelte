<script lang="ts">
  import Tray from '$lib/board/Tray.svelte';
  import type { Chain, Link } from '$lib/engine/chain.ts';
  import { gridOf } from '$lib/engine/grid.ts';
  import { TRAY_VALUES, marginTableOf } from '$lib/engine/scoring/ojama.ts';
  import { chainBonus, colourBonus, groupBonus, plainGroupSize } from '$lib/engine/scoring/score.ts';
  import { tablesOf } from '$lib/engine/scoring/scoring.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import RuleSetTag from '../rules/RuleSetTag.svelte';
  import { t } from './text.ts';
  import { workingText } from './working-text.ts';

  type Entry = [key: string | number, value: number, inUse: boolean | undefined];
  const { link, chain, onclose }: { link?: Link; chain: Chain; onclose: () => void } = $props();
  const { scoring, popSize } = $derived(chain.rules);
  const bonuses = $derived(tablesOf(scoring));
  const mostLinks = $derived(Math.floor(gridOf(chain.rules).cellCount / popSize));
  const largest = $derived(Math.max(popSize, plainGroupSize(popSize) + bonuses.link.length - 1));

  const range = (from: number, to: number): number[] =>
    Array.from({ length: to - from + 1 }, (_, at) => from + at);
  const sizes = $derived(link?.groups.map((group) => Math.min(group.cells.length, largest)));
  const tables: [title: string, entries: Entry[]][] = $derived([
    [
      `${t.link} → ${t.chainBonus}`,
      range(1, mostLinks).map((n) => [n, chainBonus(n, bonuses), n === link?.number])
    ],
    [
      `${workingText.coloursPopped} → ${t.colourBonus}`,
      range(1, 5).map((n) => [n, colourBonus(n, bonuses), n === link?.colours])
    ],
    [
      `${workingText.groupSize} → ${t.linkBonus}`,
      range(popSize, largest).map((n) => [
        n < largest ? n : `${n}+`,
        groupBonus(n, bonuses, popSize),
        sizes?.includes(n)
      ])
    ],
    [
      `${workingText.margin}: ${workingText.fromSecond} → ${words.rate}`,
      marginTableOf(scoring).map((band) => [band.from, band.rate, band.rate === chain.rate])
    ]
  ]);
</script>

<Dialog title={t.tables} {onclose}>
  <RuleSetTag rules={chain.rules} />
  <p class="muted">{workingText.tablesHint}</p>
  {#each tables as [title, entries] (title)}
    <h3>{title}</h3>
    <dl>
      {#each entries as [key, value, inUse] (key)}
        <div class={{ inUse }}>
          <dt>{key}</dt>
          <dd>
            {value}{#if inUse}<span class="unseen"> ({workingText.inUse})</span>{/if}
          </dd>
        </div>
      {/each}
    </dl>
  {/each}
  <h3>{workingText.traySymbols}</h3>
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
