<script lang="ts">
  import { figure } from '$lib/platform/language/i18n.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { instantText, sideNames } from '$lib/ui/parts/match/wording.ts';
  import { formulaText } from '$lib/ui/parts/score/terms.ts';
  import SideDot from './SideDot.svelte';
  import { t } from './text.ts';

  const { playback }: { playback: MatchPlayback } = $props();
  const names = $derived(sideNames(playback.chapter));

  // Opening and closing chains under a drag would cost more than drawing the fields.
  let rested = 0;
  const instant = $derived.by(() => {
    if (playback.playing || !playback.moving) rested = playback.instant;
    return rested;
  });
</script>

<h2 class="caption">{t.chains}</h2>
<ul class="plain">
  {#each playback.chains as { move, links, offset, sent }, order (order)}
    {const isOpen = $derived(move.appeared <= instant && instant < move.ended)}
    <li class={{ open: isOpen }}>
      <button class="chain quiet" aria-expanded={isOpen} onclick={() => playback.seek(move.appeared)}>
        <span class="muted">{instantText(move.landed)}</span>
        <span class="one-line"><SideDot seat={move.seat} />{names[move.seat]}</span>
        <b>{words.links(links.length)}</b>
        <span class={['end', { muted: !sent }]}>{t.totals(offset, sent)}</span>
      </button>
      {#if isOpen}
        <div class="link caption" aria-hidden="true">
          <span></span><span>{words.score}</span><span class="end">{t.offset}</span>
          <span class="end">{t.sent}</span>
        </div>
        {#each links as { link, began, offset, sent } (began)}
          <button
            class="link quiet"
            aria-pressed={began <= instant && instant < began + link.frames}
            onclick={() => playback.seek(began)}
          >
            <b>{link.number}</b>
            <span>{formulaText(link)}</span>
            <span class="end"><span class="unseen">{t.offset}</span> {figure(offset)}</span>
            <b class="end"><span class="unseen">{t.sent}</span> {figure(sent)}</b>
          </button>
        {/each}
        {#if links.length < move.turn.chain.links.length}
          <p class="muted">{t.cutShort(links.length, move.turn.chain.links.length)}</p>
        {/if}
      {/if}
    </li>
  {:else}
    <li class="muted">{t.noChains}</li>
  {/each}
</ul>

<style>
  .open {
    margin-bottom: 2px;
    border-radius: 10px;
    background: var(--page);
  }
  .chain,
  .link {
    position: relative;
    display: grid;
    gap: 6px;
    width: 100%;
    padding: 0 8px;
    font-weight: 600;
    text-align: left;
  }
  .chain {
    grid-template-columns: 3.1em minmax(0, 1fr) auto minmax(4.4em, 28%);
  }
  .link {
    grid-template-columns: 1.4em minmax(0, 1fr) 3.2em 3em;
    font-size: max(12px, 0.92rem);
  }
  button.link {
    min-height: 30px;
  }
  .end {
    text-align: right;
  }
  p {
    padding: 4px 8px;
  }
</style>
