<script lang="ts">
  import { timesOf } from '$lib/engine/move.ts';
  import type { Rules } from '$lib/engine/rules.ts';
  import type { Comparison, Stride } from '$lib/game/comparison.ts';
  import { clockTime, figure } from '$lib/platform/language/i18n.ts';
  import { mainChain } from '$lib/reading/main-chain.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { secondsText } from '../../score/terms.ts';
  import { t } from './text.ts';

  const { lines, difference, move, rules }: Comparison & { move: number; rules: Rules } = $props();

  const strides = $derived(lines.map((line) => line[move] ?? line.at(-1)!));
  const chainText = (links: number): string => (links ? words.links(links) : '–');
  const clockOf = ({ turns }: Stride): number | undefined => timesOf(turns)[0]?.seconds;
  const isTimed = $derived(lines.flat().some((stride) => clockOf(stride) !== undefined));

  type Row = [name: string, valueOf: (stride: Stride) => string];
  const rows: Row[] = $derived([
    [t.fired, ({ tally }) => chainText(tally.links)],
    [t.score, ({ tally }) => figure(tally.score)],
    [t.splits, ({ tally }) => figure(tally.splits)],
    [t.time, ({ tally }) => secondsText(tally.frames)],
    [t.building, ({ field }) => chainText(mainChain(field, rules).chain.links.length)]
  ]);
  const clock: Row = $derived([
    t.clock,
    (stride) => (clockOf(stride) === undefined ? '–' : clockTime(clockOf(stride)!))
  ]);
</script>

<table aria-live="polite">
  <caption class="muted">
    {difference === undefined ? t.alike : t.differ(difference)}
  </caption>
  <tbody>
    {#each isTimed ? [...rows, clock] : rows as [name, valueOf] (name)}
      {const [left, right] = $derived(strides.map(valueOf))}
      <tr class={{ differs: left !== right }}>
        <td>{left}</td>
        <th scope="row">{name}</th>
        <td>{right}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    line-height: clamp(1.2em, 3.4svh - 5px, 1.6em);
    text-align: center;
    white-space: nowrap;
  }
  caption {
    font-size: 0.86rem;
  }
  tr {
    border-top: 1px solid var(--line);
    color: var(--muted);
  }
  th {
    padding: 0;
    font-size: 0.92rem;
    font-weight: 500;
  }
  td {
    width: 30%;
    padding: 0;
  }
  @media (orientation: landscape) {
    table {
      line-height: clamp(1.3em, 6svh - 2px, 2.6em);
    }
  }
  .differs {
    color: var(--text);
  }
  .differs td {
    font-weight: 800;
  }
</style>
