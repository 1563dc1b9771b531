<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Swords from '@lucide/svelte/icons/swords';
  import type { TurningPoint } from '$lib/search/review/round/turning-points.ts';
  import type { RoundReview, Version } from '$lib/state/match/round-review.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { showBoard } from '$lib/ui/kit/screen.ts';
  import { placementSign } from '$lib/ui/parts/play/wording.ts';
  import SideDot from '../SideDot.svelte';
  import { t } from './text.ts';
  import { faultText } from './wording.ts';

  interface Props {
    review: RoundReview;
    point: TurningPoint;
    name: string;
    onplayon: () => void;
  }
  const { review, point, name, onplayon }: Props = $props();
  const { move, chances, fault } = $derived(point);
  const isOpen = $derived((review.atHand ?? review.opened) === point);
  const placements = $derived({ played: [move.placement], better: point.better.placements });
  const percent = (version: Version): number => Math.round(100 * chances[version]);

  function turnTo(act: 'show' | 'watch', version: Version): void {
    review[act](point, version);
    showBoard();
  }

  function tryAgain(): void {
    review.show(point);
    onplayon();
  }
</script>

<li class={{ open: isOpen }}>
  <button class="head quiet" aria-expanded={isOpen} onclick={() => turnTo('show', 'better')}>
    <b>{t.kinds[fault.kind]}</b>
    <span class="one-line">
      <SideDot seat={move.seat} />{t.move(name, move.number)}
    </span>
    <span class="loss" title={t.loss}>
      <span class="unseen">{t.loss}</span> −{percent('better') - percent('played')}%
    </span>
  </button>
  {#if isOpen}
    <div class="card-body">
      <p>{faultText(point)}</p>
      {#each ['played', 'better'] as const as version (version)}
        {const { fired } = $derived(point[version])}
        <div class="version">
          <button
            class="figures"
            aria-pressed={review.drawnOf(point) === version}
            onclick={() => turnTo('show', version)}
          >
            <span>{t[version]} <b>{placements[version].map(placementSign).join(' ')}</b></span>
            <span>{fired ? t.fired(fired.links, fired.ojama) : ''}</span>
            <b title={t.chance}><span class="unseen">{t.chance}</span> {percent(version)}%</b>
          </button>
          <button
            class="icon"
            aria-label={t.watch[version]}
            title={t.watch[version]}
            onclick={() => turnTo('watch', version)}
          >
            <Play />
          </button>
        </div>
      {/each}
      <button class="primary" onclick={tryAgain}><Swords />{t.tryAgain}</button>
      <Lazy load={() => import('./SaveSlip.svelte')} props={{ review, point }} />
    </div>
  {/if}
</li>

<style>
  .open {
    margin-bottom: 2px;
    border-radius: 10px;
    background: var(--page);
  }
  .head,
  .figures {
    position: relative;
    display: grid;
    gap: 6px;
    width: 100%;
    padding: 0 8px;
    font-weight: 600;
    text-align: left;
  }
  .head {
    grid-template-columns: auto minmax(0, 1fr) 3em;
  }
  .head > span {
    text-align: right;
  }
  .card-body {
    display: grid;
    gap: 4px;
    padding: 0 8px 8px;
  }
  .version {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--control);
    gap: 4px;
  }
  .figures {
    grid-template-columns: auto minmax(0, 1fr) 2.6em;
    font-size: max(12px, 0.92rem);
    font-weight: 500;
    line-height: 1.1;
    white-space: normal;
  }
  .figures > :not(:first-child) {
    text-align: right;
  }
</style>
