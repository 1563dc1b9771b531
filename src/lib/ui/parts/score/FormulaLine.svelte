<script lang="ts">
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import { formulaText } from './terms.ts';
  import { linkText } from './link-text.ts';
  import { t } from './text.ts';

  const { player }: { player: ChainPlayer } = $props();
</script>

<!-- On a phone the score panel is below the fold, so its formula is repeated by the board. -->
<p aria-hidden="true">
  {#if player.link}
    <span class="muted">{linkText.nthLink(player.step)}</span> <b>{formulaText(player.link)}</b>
  {:else if player.over}
    <span class="muted">{linkText.over(player.last)}</span>
  {:else}
    <span class="muted">{player.last ? t.stepShort : t.nothingShort(player.chain.rules.popSize)}</span>
  {/if}
</p>

<style>
  p {
    min-height: 28px;
    padding-top: 6px;
    text-align: center;
  }
  b {
    display: inline-block;
  }
</style>
