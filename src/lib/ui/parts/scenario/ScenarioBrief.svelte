<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left';
  import Timer from '@lucide/svelte/icons/timer';
  import type { Snippet } from 'svelte';
  import type { ScenarioRun } from '$lib/state/training/scenario-run.svelte.ts';
  import Victory from '../play/Victory.svelte';
  import { t } from './text.ts';
  import { aimText, missText, winText } from './wording.ts';

  interface Props {
    run: ScenarioRun;
    title: string;
    back?: { href: string; label: string };
    says?: string;
    offersRealTime: boolean;
    children: Snippet;
  }
  const { run, title, back, says, offersRealTime, children }: Props = $props();
  const { scenario, phase, play, shown } = $derived(run);
  const won = $derived(phase === 'judged' && play.verdict === 'solved');
  const miss = $derived(play.verdict === 'failed' ? missText(scenario, play) : '');
  const result = $derived.by(() => {
    if (phase === 'way') return [t.way, miss ? t.yourTry(miss) : t.watch];
    if (won) return [run.inRealTime ? t.wonLive : t.won, winText(play)];
    return phase === 'judged' ? [t.missed, miss] : undefined;
  });
</script>

<div class={['card', { won }]}>
  <div class="head">
    {#if back}
      <a class="button quiet icon" href={back.href} aria-label={back.label} title={back.label}><Back /></a>
    {/if}
    <h1 class={won ? 'unseen' : 'grow one-line'}>{title}</h1>
    {#if won}<div class="grow"><Victory title={result![0]} grand={run.inRealTime} /></div>{/if}
    {#if shown.verdict === 'playing'}
      <b class="pairs">{t.pairsLeft(scenario.task.pairs - shown.moves.length)}</b>
    {/if}
    {#if offersRealTime}
      <button
        class="icon"
        aria-label={t.realTime}
        title={t.realTime}
        aria-pressed={run.inRealTime}
        onclick={() => run.setRealTime(!run.inRealTime)}
      >
        <Timer />
      </button>
    {/if}
  </div>
  <!-- The aim keeps its room under a result, so that the fields do not move. -->
  <div class="says">
    <p class={{ hidden: result }} data-testid="aim">{says} <b>{aimText(scenario, run.start)}</b></p>
    <div role="status" data-testid="verdict">
      {#if result}
        <b class={won ? 'unseen' : 'result'}>{result[0]}</b>
        <p>{result[1]}</p>
      {/if}
    </div>
  </div>
  {@render children()}
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    border-left: 5px solid var(--rim);
    font-size: 1.2rem;
  }
  .won {
    border-color: var(--go);
    box-shadow: 0 0 0 2px var(--go);
  }
  .head {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  a {
    margin-left: -6px;
  }
  h1 {
    color: var(--accent);
    font-size: 1.2em;
    font-weight: 900;
  }
  .pairs {
    font-size: max(12px, 0.85em);
    white-space: nowrap;
  }
  .says {
    display: grid;
    min-height: 3lh;
  }
  .says > * {
    grid-area: 1 / 1;
  }
  .hidden {
    visibility: hidden;
  }
  .result {
    display: block;
    font-weight: 900;
  }
  .won p {
    font-weight: 800;
  }
  .head :global(.victory) {
    height: var(--control);
    padding-block: 0;
    font-size: 1.3em;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .card {
      --control: 32px;
      gap: 2px;
      padding: 2px 6px 5px 8px;
      font-size: 1rem;
      line-height: 1.25;
    }
    h1 {
      font-size: 1rem;
    }
  }
</style>
