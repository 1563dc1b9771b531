<script lang="ts">
  import Save from '@lucide/svelte/icons/bookmark-plus';
  import Share from '@lucide/svelte/icons/share-2';
  import { otherSeat, type Seat } from '$lib/engine/seat.ts';
  import { totalOf, type Contestant, type Match } from '$lib/game/match.ts';
  import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
  import { clockTime, figure } from '$lib/platform/language/i18n.ts';
  import { makeChapter } from '$lib/study/study.ts';
  import { treeOfLine } from '$lib/study/tree.ts';
  import { newStudy } from '$lib/study/view.ts';
  import Chart from '$lib/ui/kit/Chart.svelte';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import Figures from '$lib/ui/parts/figures/Figures.svelte';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import ChainPreview from '$lib/ui/parts/score/ChainPreview.svelte';
  import { t } from './text.ts';

  const { match, seat, name, title }: { match: Match; seat: Seat; name: string; title: string } = $props();
  let dialog: 'save' | 'share' | Contestant['turns'][number] | undefined = $state.raw();
  const onclose = (): void => void (dialog = undefined);

  const side = $derived(match.sides[seat]);
  const game = $derived(
    makeChapter({ ...side.player.setup, title, tree: treeOfLine(side.turns.map(({ turn }) => turn.move)) })
  );
  const chains = $derived(side.turns.filter(({ turn }) => turn.chain.links.length));
  const seconds = $derived(
    Array.from({ length: Math.ceil(match.frame / FRAMES_PER_SECOND) + 1 }, (_, second) => second)
  );
  const other = $derived(match.sides[otherSeat(seat)]);
  const running = (of: Contestant, part: 'sent' | 'fallen'): number[] =>
    seconds.map((second) => totalOf(of, part, second * FRAMES_PER_SECOND));
</script>

<section class="card stack">
  <h2>{name}</h2>
  <Figures
    items={[
      [words.score, side.player.position.score],
      [t.sent, totalOf(side, 'sent')],
      [t.received, totalOf(other, 'sent')]
    ]}
  />
  <Chart
    label={t.chart(name, totalOf(side, 'sent'), totalOf(other, 'sent'))}
    series={[
      { name: t.sent, shape: 'area', tone: 'accent', values: running(side, 'sent') },
      { name: t.received, shape: 'line', tone: 'danger', values: running(other, 'sent') },
      { name: t.fallen, shape: 'line', tone: 'muted', values: running(side, 'fallen') }
    ]}
    tick={clockTime}
  />
  <div class="row">
    <button
      class="accent grow"
      disabled={!game.tree.length}
      onclick={() => openIn('sandbox', newStudy([game]), 'review')}
    >
      {t.review}
    </button>
    <button onclick={() => (dialog = 'save')}><Save />{words.save}</button>
    <button onclick={() => (dialog = 'share')}><Share />{words.share}</button>
  </div>
  <h3 class="caption">{t.chains}</h3>
  <ol class="plain">
    {#each chains as played (played.frame)}
      {const { links, score, ojama } = $derived(played.turn.chain)}
      <li>
        <button class="quiet" onclick={() => (dialog = played)}>
          <span class="muted">{clockTime(played.frame / FRAMES_PER_SECOND)}</span>
          <b>{words.links(links.length)}</b>
          <span>{words.points(score)}</span>
          <span>{words.ojama} {figure(ojama)}</span>
        </button>
      </li>
    {:else}
      <li class="muted">{t.noChains}</li>
    {/each}
  </ol>
</section>
{#if dialog === 'save'}
  <Lazy
    load={() => import('$lib/ui/parts/library/SaveDialog.svelte')}
    props={{ study: newStudy([game]), onclose }}
  />
{:else if dialog === 'share'}
  <Dialog title={words.share} {onclose}>
    <Lazy
      load={() => import('$lib/ui/parts/share/UrlShare.svelte')}
      props={{ page: 'sandbox', viewed: newStudy([game]) }}
    />
  </Dialog>
{:else if dialog}
  {const { start, links, rate } = $derived(dialog.turn.chain)}
  {const rules = $derived({
    ...game.rules,
    rate,
    carried: links[0].carried,
    allClearHeld: links[0].allClearBonus > 0
  })}
  <ChainPreview title={words.links(links.length)} field={start.field} {rules} {onclose} />
{/if}

<style>
  section {
    flex: 1 1 340px;
  }
  .accent {
    flex-basis: 11em;
  }
  li button {
    display: grid;
    grid-template-columns: 2.6em 1fr 1.6fr 1.4fr;
    width: 100%;
    padding: 0 4px;
    border-top-color: var(--line);
    border-radius: 0;
    text-align: right;
    white-space: nowrap;
  }
  b {
    color: var(--accent);
  }
</style>
