<script lang="ts">
  import Puyo from '$lib/board/Puyo.svelte';
  import { pointsOf, type Chain } from '$lib/engine/chain.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { secondsText } from './terms.ts';
  import { t } from './text.ts';

  const { chain, step, onstep }: { chain: Chain; step: number; onstep: (step: number) => void } = $props();
  let scroller: HTMLElement;

  /** A chain that no 6 × 12 field could hold is listed a page at a time, which keeps painting and stepping quick. */
  const [MOST_AT_ONCE, PAGE] = [40, 25];
  const count = $derived(chain.links.length);
  const perPage = $derived(count > MOST_AT_ONCE ? PAGE : MOST_AT_ONCE);
  /** The link in view, counted from 0. */
  const current = $derived(Math.max(Math.min(step, count) - 1, 0));
  const first = $derived(current - (current % perPage));

  const rows = $derived.by(() => {
    let [score, ojama] = [0, 0];
    return chain.links.map((link) => ({
      link,
      score: (score += pointsOf(link)),
      ojama: (ojama += link.ojama)
    }));
  });
  const best = $derived(Math.max(...chain.links.map(pointsOf)));

  $effect(() => {
    const row = scroller.querySelectorAll<HTMLElement>('tbody tr')[current - first];
    if (row) scroller.scrollTop = row.offsetTop - scroller.clientHeight / 2;
  });
</script>

{#if count > perPage}
  <div class="segments" role="group" aria-label={t.link}>
    {#each { length: Math.ceil(count / perPage) }, page}
      {const from = $derived(page * perPage)}
      <button aria-pressed={from === first} onclick={() => onstep(from + 1)}>
        {from + 1}{from + 1 < count ? `–${Math.min(from + perPage, count)}` : ''}
      </button>
    {/each}
  </div>
{/if}
<div class="scroller" bind:this={scroller}>
  <table class={{ long: count > PAGE }}>
    <thead class="caption">
      <tr>
        <th>{t.link}</th>
        <th class="share"><span class="unseen">{t.share}</span></th>
        <th>{words.score}</th>
        <th>{t.total}</th>
        <th>{words.ojama}</th>
        <th>{t.total}</th>
        <th>{t.time}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(first, first + perPage) as { link, score, ojama }, nth (nth)}
        <tr aria-current={link.number === step ? 'step' : null} onclick={() => onstep(link.number)}>
          <th scope="row">
            <button class="quiet" aria-label={t.goToLink(link.number)}>
              <span class="number">{link.number}</span>
              {#each new Set(link.groups.map((group) => group.colour)) as cell (cell)}<Puyo
                  {cell}
                  size="1.1em"
                />{/each}
            </button>
          </th>
          <td class="share">
            <span class="bar" style:width="{(40 * pointsOf(link)) / best}%"></span>
            <small class="muted">{Math.round((100 * pointsOf(link)) / chain.score)}%</small>
          </td>
          <td>{figure(pointsOf(link))}</td>
          <td class="muted">{figure(score)}</td>
          <td>{figure(link.ojama)}</td>
          <td class="muted">{figure(ojama)}</td>
          <td class="muted">{secondsText(link.frames)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    position: relative;
    flex: 1 1 auto;
    min-height: 90px;
    overflow-y: auto;
  }
  thead {
    position: sticky;
    top: 0;
    background: var(--card);
  }
  th,
  td {
    padding: 0 3px;
    text-align: right;
    white-space: nowrap;
  }
  th:first-child,
  .share {
    text-align: left;
  }
  .share {
    width: 24%;
  }
  tbody tr {
    border-top: 1px solid var(--line);
    cursor: pointer;
  }
  tbody tr:hover {
    background: var(--raised);
  }
  tbody tr[aria-current] {
    background: var(--accent-soft);
  }
  .segments {
    flex: none;
    flex-wrap: wrap;
  }
  .segments button {
    padding: 0 4px;
  }
  th button {
    gap: 1px;
    min-height: 24px;
    padding: 0;
    vertical-align: top;
  }
  @media (pointer: coarse) and (min-height: 501px) {
    th button {
      min-height: calc(var(--control) - 6px);
    }
  }
  .number {
    min-width: 1.5em;
    text-align: left;
  }
  .bar {
    display: inline-block;
    min-width: 2px;
    height: 8px;
    border-radius: 4px;
    background: var(--accent);
  }
  @media (max-width: 700px) and (orientation: landscape) {
    .share {
      display: none;
    }
  }
  /* On a phone a long chain's figures need the room. */
  @media (max-width: 420px) {
    .long .share {
      display: none;
    }
  }
</style>
