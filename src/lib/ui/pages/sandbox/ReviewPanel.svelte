<script lang="ts">
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import type { Slip } from '$lib/search/review/review.ts';
  import Chart from '$lib/ui/kit/Chart.svelte';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { stacked } from '$lib/ui/kit/screen.ts';
  import type { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
  import type { Reviewer } from '$lib/state/play/reviewer.svelte.ts';
  import { costsText } from '$lib/ui/parts/coach/cost-text.ts';
  import ReviewSummary from './ReviewSummary.svelte';
  import SlipCard from './SlipCard.svelte';
  import { t } from '$lib/ui/parts/coach/text.ts';

  const { sandbox, reviewer }: { sandbox: Sandbox; reviewer: Reviewer } = $props();
  const { session } = $derived(sandbox);
  const { reviewed, query } = $derived(reviewer);
  const lastMove = $derived(session.open.line.findLast(({ move }) => move.kind === 'pair'));

  function open(slip: Slip, revealed: boolean): void {
    sandbox.setMode(false);
    sandbox.go(reviewer.before(slip));
    reviewer.slip = slip;
    reviewer.revealed = revealed;
    if (stacked.current) scrollTo({ top: 0 });
  }
</script>

{#snippet moveLink(node: number, move: number)}
  <button class="quiet move" onclick={() => sandbox.go(node)}>{t.move(move + 1)}</button>
{/snippet}

{#if !settings.coach}
  <p class="muted">{t.off}</p>
{:else if !reviewed}
  <p>{t.reviewHelp}</p>
  {#if !lastMove}<p class="muted">{t.nothingToReview}</p>{/if}
{/if}
<SearchStatus search={query} onstop={() => reviewer.stop()} />
{#if reviewed && query.answer}
  {const { points, slips, attacks } = $derived(query.answer)}
  <Chart
    label={t.chart(points.length, Math.max(...points.flatMap(({ fired, available }) => [fired, available])))}
    series={[
      { name: t.available, shape: 'area', tone: 'accent', values: points.map(({ available }) => available) },
      { name: t.fired, shape: 'bars', tone: 'good', values: points.map(({ fired }) => fired) },
      {
        name: t.better,
        shape: 'dots',
        tone: 'danger',
        values: points.map((_, at) => slips.find(({ move }) => move === at)?.better ?? 0)
      }
    ]}
    tick={(at) => String(at + 1)}
    cursor={reviewed.nodes.findIndex(({ id }) => id === session.node)}
    onpick={(at) => sandbox.go(reviewed.nodes[at].id)}
  />
  {#if reviewed.replay.setup.rules.scoring.game !== 'tsu'}<p class="note">{t.buildsForTsu}</p>{/if}
  {#if slips.length}
    <h2 class="caption">{t.slips}</h2>
    <ol class="plain" aria-label={t.slips}>
      {#each slips as slip, order (slip.move)}
        <li class={['stack', { open: reviewer.open === slip }]}>
          <div class="row">
            <p class="grow">
              {@render moveLink(reviewed.nodes[slip.move].id, slip.move)}
              {costsText(slip.costs)}
            </p>
            <button onclick={() => open(slip, false)}>{t.tryAgain}</button>
          </div>
          {#if reviewer.open === slip}
            <SlipCard
              {sandbox}
              {reviewer}
              {slip}
              move={reviewed.moves[slip.move]}
              onreveal={() => open(slip, true)}
              onnext={slips[order + 1] && (() => open(slips[order + 1], false))}
            />
          {/if}
        </li>
      {/each}
    </ol>
  {:else}
    <p class="note good">{t.noSlips}</p>
  {/if}
  {#if attacks.length}
    <h2 class="caption">{t.attacks}</h2>
    <ol class="plain" aria-label={t.attacks}>
      {#each attacks as { move, attack } (move)}
        <li>
          {@render moveLink(reviewed.nodes[move].id, move)}
          {costsText([attack])}
        </li>
      {/each}
    </ol>
  {/if}
  <ReviewSummary review={query.answer} />
{/if}
{#if settings.coach && !reviewer.isCurrent}
  <button class={{ primary: !reviewed }} disabled={!lastMove} onclick={() => reviewer.start()}>
    {t.review}
  </button>
{/if}

<style>
  li {
    gap: 6px;
    padding: 5px 8px;
    border-radius: 8px;
  }
  .move {
    min-height: 24px;
    padding: 0;
    color: var(--accent);
    text-decoration: underline;
  }
  .open {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
