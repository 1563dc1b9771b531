<script lang="ts">
  import { SEATS, type Both } from '$lib/engine/seat.ts';
  import { chanceAt } from '$lib/state/match/chances.ts';
  import type { RoundAnalysis } from '$lib/state/match/round-analysis.svelte.ts';
  import { SIDE_COLOURS } from '$lib/ui/parts/match/wording.ts';
  import { t } from './text.ts';

  interface Props {
    analysis: Pick<RoundAnalysis, 'chances' | 'off' | 'error'>;
    instant: number;
    names: Both<string>;
  }
  const { analysis, instant, names }: Props = $props();
  const now = $derived(chanceAt(analysis.chances, instant));
  const percent = $derived(Math.round(100 * (now?.chance ?? 0.5)));
  const isDraw = $derived(now?.from === 'result' && percent === 50);
  const figures = $derived(SEATS.map((seat) => (isDraw ? t.draw : `${seat ? 100 - percent : percent}%`)));
</script>

{#if analysis.off || analysis.error}
  <p class="chances muted one-line">{analysis.off ? t.off[analysis.off] : t.failed}</p>
{:else}
  <div
    class={['chances', { unknown: !now }]}
    role="meter"
    title={t.estimate}
    aria-label={t.chance}
    aria-valuemin="0"
    aria-valuemax="100"
    aria-valuenow={percent}
    aria-valuetext={now ? SEATS.map((seat) => `${names[seat]} ${figures[seat]}`).join(', ') : t.unknown}
  >
    <b style:color={SIDE_COLOURS[0]}>{now && figures[0]}</b>
    <div class="bar" style:background-color={SIDE_COLOURS[1]}>
      <div class="share" style:background={SIDE_COLOURS[0]} style:translate="{percent - 100}%"></div>
    </div>
    <b style:color={SIDE_COLOURS[1]}>{now && figures[1]}</b>
  </div>
{/if}

<style>
  .chances {
    height: 14px;
    margin-top: 2px;
    font-size: var(--caption-size, 12px);
    line-height: 14px;
    text-align: center;
    contain: strict;
  }
  div.chances {
    display: grid;
    grid-template-columns: minmax(3em, auto) 1fr minmax(3em, auto);
    align-items: center;
    gap: 4px;
  }
  /* The stripes tell the two shares apart without their colours. */
  .bar {
    position: relative;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
    background-image: repeating-linear-gradient(-45deg, transparent 0 4px, #1a154766 4px 6px);
  }
  .unknown .bar {
    opacity: 0.2;
  }
  .share {
    height: 100%;
    box-shadow: 2px 0 var(--well);
    transition: translate 200ms;
    will-change: translate;
  }
  .bar::after {
    position: absolute;
    inset: 0 auto 0 calc(50% - 1px);
    width: 2px;
    background: linear-gradient(var(--well) 30%, transparent 0 70%, var(--well) 0);
    content: '';
  }
</style>
