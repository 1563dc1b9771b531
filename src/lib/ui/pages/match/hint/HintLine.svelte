<script lang="ts">
  import type { Placement } from '$lib/engine/pair.ts';
  import type { MatchHint } from '$lib/state/match/match-hint.svelte.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { t as coachText } from '$lib/ui/parts/coach/text.ts';
  import { placementName, placementSign } from '$lib/ui/parts/play/wording.ts';
  import { t } from './text.ts';
  import { callOf, hintWords } from './wording.ts';

  const { hint, onplay }: { hint: MatchHint; onplay: (placement: Placement) => void } = $props();
  const { shown, advice, reason } = $derived(hint);
</script>

<div class="hint">
  <div class="grow" role="status" data-testid="match-hint">
    {#if shown}
      <b>{callOf(shown.reason)}</b>{hintWords(shown)}
    {:else if advice.error || reason.error}
      <SearchStatus search={advice.error ? advice : reason} />
    {:else}
      <span class="muted">{hint.waiting ? t.thinking : t.watching}</span>
    {/if}
  </div>
  <!-- It stays from pair to pair, so that it keeps the focus. -->
  <button
    class={{ primary: shown }}
    title={shown && placementName(shown.placement)}
    aria-disabled={!shown}
    onclick={() => shown && onplay(shown.placement)}
  >
    {coachText.play} <b>{shown && placementSign(shown.placement)}</b>
  </button>
</div>

<style>
  .hint {
    display: flex;
    align-items: start;
    gap: 6px;
    font-size: max(12px, 0.92rem);
    line-height: 1.25;
  }
  .grow > b {
    color: var(--accent);
  }
  button {
    flex: none;
    gap: 4px;
    width: 5.4em;
    padding: 0;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .hint {
      font-size: 12px;
    }
    button {
      flex-direction: column;
      gap: 0;
      width: 44px;
      line-height: 1.1;
    }
  }
</style>
