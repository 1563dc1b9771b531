<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SprintRace } from '$lib/state/training/sprint-race.svelte.ts';
  import { SPENT_LINKS } from '$lib/training/ladder/ladder.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { focus } from '$lib/ui/kit/focus.ts';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import Victory from '$lib/ui/parts/play/Victory.svelte';
  import { t } from './text.ts';
  import { verdictOf } from './wording.ts';

  const { race, children }: { race: SprintRace; children: Snippet } = $props();
  const { phase, timeToBeat, bestSeed } = $derived(race);
  const verdict = $derived(phase === 'over' ? verdictOf(race.sprint, timeToBeat) : undefined);
</script>

<!-- Before a run and after it. -->
<div class="card stack">
  <div id="sprint-says" role="status">
    {#if verdict?.standing}
      <Victory title={verdict.headline} grand={verdict.isBest} />
      <p class={['standing', { best: verdict.isBest }]}>
        {words.links(race.sprint.player.position.bestChain)} · {verdict.standing}
      </p>
    {:else if verdict}
      <h2>{verdict.headline}</h2>
    {:else}
      <h2>{t.aim(race.links)}</h2>
      <p class="muted">
        {t.rules}
        {#if race.links > SPENT_LINKS}{t.tooShort(race.links)}{/if}
      </p>
      {#if timeToBeat !== undefined}<p><b>{t.personalBest(t.seconds(timeToBeat))}</b></p>{/if}
    {/if}
  </div>
  <div class="row">
    <button class="primary" aria-describedby="sprint-says" onclick={() => race.start()} {@attach focus}>
      {verdict ? t.again : t.start}
    </button>
    <button onclick={() => race.deal()}>{playText.actions.deal}</button>
    {#if bestSeed !== undefined && bestSeed !== race.run.seed}
      <button onclick={() => race.reset(bestSeed)}>{t.bestPairs}</button>
    {/if}
  </div>
  {@render children()}
</div>

<style>
  h2 {
    font-size: 1.35rem;
    line-height: 1.25;
  }
  button {
    flex: auto;
  }
  .standing {
    padding-top: 0.2em;
    font-weight: 700;
    text-align: center;
  }
  .best {
    color: var(--good);
  }
  @media (max-width: 899px), (max-height: 500px) {
    .card {
      --control: 36px;
      gap: 4px;
      padding: 4px 8px;
      font-size: 13px;
      line-height: 1.25;
    }
    h2 {
      font-size: 1.15rem;
    }
    button {
      padding-inline: 4px;
    }
  }
</style>
