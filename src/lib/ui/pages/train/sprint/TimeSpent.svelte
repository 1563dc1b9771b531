<script lang="ts">
  import {
    USES,
    framesIn,
    hundredthsOf,
    inAll,
    type PairSpent,
    type Spent,
    type Use
  } from '$lib/training/sprint/time-spent.ts';
  import { t } from './text.ts';
  import { USE_COLOURS, timeText } from './wording.ts';

  interface Props {
    pairs: readonly PairSpent[];
    /** The run that played beside this one. */
    best?: readonly PairSpent[];
    bestName: string;
    /** The index of the pair that the field shows. */
    shown: number;
  }
  let { pairs, best, bestName, shown = $bindable() }: Props = $props();

  const runs = $derived(best ? [pairs, best] : [pairs]);
  const uses = $derived(USES.filter((use) => use !== 'pops' || runs.some((run) => inAll(run).frames.pops)));
  const longest = $derived(Math.max(...pairs.map(framesIn)));
  const pairText = $derived(t.pair(shown + 1, timeText(framesIn(pairs[shown]))));

  function countOf(run: readonly PairSpent[], use: Use): number {
    if (use === 'presses') return inAll(run).needlessPresses;
    return use === 'splits' ? run.filter(({ frames }) => frames.splits).length : 0;
  }
  const secondsOf = (spent: Spent, use: Use): string => (hundredthsOf(spent)[use] / 100).toFixed(2);
</script>

{#snippet cell(run: readonly PairSpent[], use: Use)}
  {const count = $derived(countOf(run, use))}
  <td>
    {#if count}<span class="muted">{t.times(count)}</span>{/if}
    {secondsOf(inAll(run), use)}
  </td>
{/snippet}

<table>
  <thead>
    <tr class="muted">
      <th scope="col">{t.spent}</th>
      <th scope="col">{t.you}</th>
      {#if best}<th scope="col">{bestName}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each uses as use (use)}
      <tr>
        <th scope="row"><i style:background={USE_COLOURS[use]}></i>{t.uses[use]}</th>
        {#each runs as run, order (order)}{@render cell(run, use)}{/each}
      </tr>
    {/each}
  </tbody>
</table>
<div class="chart">
  {#each pairs as pair, index (index)}
    <div class={['bar', { shown: index === shown }]}>
      {#each USES as use (use)}
        <div style:height="{(100 * pair.frames[use]) / longest}%" style:background={USE_COLOURS[use]}></div>
      {/each}
    </div>
  {/each}
  <input
    type="range"
    min="0"
    max={pairs.length - 1}
    bind:value={shown}
    aria-label={t.byPair}
    aria-valuetext={pairText}
  />
</div>
<p class="pair">
  <b>{pairText}</b>
  {#each USES.filter((use) => pairs[shown].frames[use]) as use (use)}
    <span>
      <i role="img" aria-label={t.uses[use]} style:background={USE_COLOURS[use]}></i>{secondsOf(
        pairs[shown],
        use
      )}
    </span>
  {/each}
</p>
<details>
  <summary>{t.help}</summary>
  <dl>
    {#each USES as use (use)}
      <dt><b>{t.uses[use]}</b></dt>
      <dd class="muted">{t.meanings[use]}</dd>
    {/each}
  </dl>
</details>

<style>
  /* The build rewrites `light-dark` for older browsers only in a style sheet. */
  i,
  .bar {
    --placing: light-dark(#b9b4cf, #5c5680);
  }
  th {
    font-weight: 700;
    text-align: left;
  }
  th + th,
  td {
    text-align: right;
    white-space: nowrap;
  }
  td {
    font-weight: 800;
  }
  td span {
    font-size: max(12px, 0.8em);
    font-weight: 600;
  }
  i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-right: 0.35em;
    border-radius: 3px;
  }
  .chart {
    position: relative;
    display: flex;
    flex: none;
    height: clamp(32px, 30svh - 160px + 4vw, 120px);
    border-radius: 4px;
  }
  .chart:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .bar {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
    min-width: 0;
    padding: 0 min(1px, 0.2%) 2px;
    border-bottom: 3px solid transparent;
  }
  .shown {
    border-color: var(--accent);
  }
  /* The bars are its track. */
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .pair {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.7em;
  }
  summary {
    padding: 3px 0;
  }
</style>
