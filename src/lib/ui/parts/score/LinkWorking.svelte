<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import { aspectOf } from '$lib/board/geometry.ts';
  import Tray from '$lib/board/Tray.svelte';
  import { gridOf } from '$lib/engine/grid.ts';
  import { traySymbols } from '$lib/engine/scoring/ojama.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import { stacked } from '$lib/ui/kit/screen.ts';
  import Formula from './Formula.svelte';
  import OjamaSum from './OjamaSum.svelte';
  import { linkText } from './link-text.ts';

  const { player }: { player: ChainPlayer } = $props();
  const { chain, link, step } = $derived(player);
  const grid = $derived(gridOf(chain.rules));
  const sent = $derived(chain.links.slice(0, step).reduce((total, { ojama }) => total + ojama, 0));
</script>

{#if link}
  <Formula {link} popSize={chain.rules.popSize} onlight={(cells) => (player.lit = cells)} />
  <OjamaSum {link} rate={chain.rate} />
  <p class="sent"><Tray symbols={traySymbols(sent, 6)} /></p>
  {#if stacked.current && player.lit}
    <!-- On a phone the board has scrolled away by now. Below the formula, this covers no step button. -->
    <div class="peek card" style:--aspect={aspectOf(false, grid)}>
      <Board field={link.before} {grid} label={linkText.nthLink(step)} marks={{ lit: player.lit }} />
    </div>
  {/if}
{/if}

<style>
  /* In the middle of the panel's heading, which has the room. */
  .sent {
    position: absolute;
    bottom: 100%;
    left: 50%;
    display: flex;
    translate: -50%;
  }
  @media (max-width: 899px) {
    .sent {
      position: static;
      justify-content: center;
      translate: none;
    }
  }
  .peek {
    position: absolute;
    top: 100%;
    right: 0;
    z-index: 3;
    width: min(60vw, 8px + 210px * var(--aspect));
    padding: 4px;
    box-shadow: 0 4px 16px #0005;
    pointer-events: none;
  }
</style>
