<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Puyo from '$lib/board/Puyo.svelte';

  interface Props {
    title: string;
    /** For a milestone, such as a pass or a new best. */
    grand?: boolean;
  }
  const { title, grand }: Props = $props();
  const Prize = $derived(grand ? Trophy : Star);
  const CROWDS = [
    ['R', 'G', 'P'],
    ['Y', 'B', 'R']
  ] as const;
</script>

{#snippet crowd(side: 0 | 1)}
  <span class="crowd" aria-hidden="true">
    {#each CROWDS[side] as cell, place (place)}
      <span style:--turn={3 * side + place}><Puyo {cell} size="1em" /></span>
    {/each}
  </span>
{/snippet}

<!-- The headline of a win. It celebrates inside its own box, so it never covers a field. -->
<div class={['victory', { grand }]} data-testid="victory">
  {@render crowd(0)}
  <b><Prize />{title}</b>
  {@render crowd(1)}
</div>

<style>
  .victory {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    width: 100%;
    padding: 0.55em 0.3em;
    overflow: hidden;
    border-radius: 12px;
    background: var(--go);
    color: var(--on-go);
    font-size: 2.1rem;
    isolation: isolate;
  }
  /* Rays. */
  .victory::before {
    content: '';
    position: absolute;
    z-index: -1;
    width: 120%;
    aspect-ratio: 1;
    background: repeating-conic-gradient(#fff6 0 9deg, transparent 0 18deg);
  }
  b {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
  }
  b :global(svg) {
    flex: none;
    width: 1em;
    height: 1em;
    fill: #fff;
  }
  /* Puyos that have no room wrap out of sight. */
  .crowd {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 2em 0;
    min-width: 1em;
    height: 1em;
  }
  .crowd span {
    display: flex;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .victory {
      padding-block: 0.3em;
      font-size: 1.45rem;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    b {
      animation: arrive 450ms cubic-bezier(0.3, 1.8, 0.5, 1);
    }
    .crowd span {
      animation: hop 480ms calc(var(--turn) * 70ms) 2 ease-in-out;
    }
    .grand .crowd span {
      animation-iteration-count: 5;
    }
    .victory::before {
      animation: turn 2s ease-out;
    }
  }
  @keyframes arrive {
    from {
      transform: scale(0.3) rotate(-8deg);
    }
  }
  @keyframes hop {
    15% {
      transform: translateY(10%) scale(1.15, 0.8);
    }
    55% {
      transform: translateY(-30%) scale(0.92, 1.08);
    }
  }
  @keyframes turn {
    from {
      transform: rotate(-54deg);
    }
  }
</style>
