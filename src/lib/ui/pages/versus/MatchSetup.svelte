<script lang="ts">
  import Puyo from '$lib/board/Puyo.svelte';
  import { MAX_MATCH_SECONDS, MAX_RATE } from '$lib/engine/rules.ts';
  import { COLOUR_COUNTS, SEED_COUNT } from '$lib/engine/sequence.ts';
  import { LEVEL_NAMES } from '$lib/search/rival/levels.ts';
  import type { Action } from '$lib/platform/input/bindings.ts';
  import { playableName } from '$lib/ui/parts/play/key-help.ts';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { MOST_WINS } from '$lib/platform/storage/settings-schema.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import NumberField from '$lib/ui/kit/NumberField.svelte';
  import Page from '$lib/ui/app/Page.svelte';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import { touchScreen } from '$lib/ui/kit/screen.ts';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import CharacterChoice from '$lib/ui/parts/versus/CharacterChoice.svelte';
  import { current } from '$lib/ui/parts/versus/current.ts';
  import { versusText } from '$lib/ui/parts/versus/text.ts';
  import MatchWays from '$lib/ui/parts/sides/MatchWays.svelte';
  import { t } from './text.ts';

  let seed: number | undefined = $state();
  let rules: HTMLDetailsElement;
  const FACES = ['G', 'Y', 'B', 'P', 'R', 'O'] as const;

  function keysFor(name: string, slots: number[]): string {
    const keys = (...actions: Action[]): string =>
      slots
        .map((slot) => actions.map((action) => playableName(settings.bindings[action].keys[slot])).join(' '))
        .join(' / ');
    return t.keys(name, keys('left', 'right'), keys('down'), keys('turnLeft', 'turnRight'));
  }

  function start(): void {
    const mistyped = rules.querySelector<HTMLElement>('[aria-invalid=true]');
    if (!mistyped) return current.start(seed);
    rules.open = true;
    mistyped.focus();
  }
</script>

<Page title={t.versus} hasHeading />
<div class="setup stack">
  <h1>{t.versus}</h1>
  <div class="card stack night hall">
    <div class="opponents" role="group" aria-label={versusText.opponent}>
      {#each [...LEVEL_NAMES, 'friend'] as const as opponent, order (opponent)}
        <button aria-pressed={settings.opponent === opponent} onclick={() => changeSettings({ opponent })}>
          <span class="face"><Puyo cell={FACES[order]} size="1em" /></span>
          <b>{versusText.opponents[opponent]}</b>
          {#if opponent !== 'friend'}<span class="stars" aria-hidden="true">
              {'★'.repeat(order + 1)}
            </span>{/if}
          <small class="muted">{t.about[opponent]}</small>
        </button>
      {/each}
    </div>
    <CharacterChoice opponent={settings.opponent} />
    <button class="primary start" onclick={start}>{t.start}</button>
    <p class="muted">
      {#if settings.opponent === 'friend'}{keysFor(versusText.player(1), [0])}
        {keysFor(versusText.player(2), [1])}
        {t.pads}{:else if touchScreen.current}{playText.touchHelp}{:else}{keysFor(
          versusText.you,
          [0, 1]
        )}{/if}
    </p>
  </div>
  <div class="columns">
    <details class="card" bind:this={rules}>
      <summary>{t.rules}</summary>
      <div class="stack">
        <NumberField
          label={t.firstTo}
          value={settings.firstTo}
          min={1}
          max={MOST_WINS}
          onchange={(firstTo) => changeSettings({ firstTo })}
        />
        <Choice
          label={t.colours}
          value={settings.matchColours}
          options={COLOUR_COUNTS}
          name={String}
          onchange={(matchColours) => changeSettings({ matchColours })}
        />
        <NumberField
          label={t.startRate}
          value={settings.startRate}
          min={1}
          max={MAX_RATE}
          onchange={(startRate) => changeSettings({ startRate })}
        />
        <NumberField
          label={t.marginStart}
          value={settings.marginStart}
          min={0}
          max={MAX_MATCH_SECONDS}
          onchange={(marginStart) => changeSettings({ marginStart })}
        />
        <Switch
          label={t.fixedSeed}
          checked={seed !== undefined}
          onchange={(on) => (seed = on ? randomSeed() : undefined)}
        />
        {#if seed !== undefined}<NumberField
            label={t.seed}
            value={seed}
            min={0}
            max={SEED_COUNT - 1}
            onchange={(typed) => (seed = typed)}
          />{/if}
      </div>
    </details>
    <section class="card stack">
      <h2>{t.studying}</h2>
      <p>{t.studyingHelp}</p>
      <MatchWays />
    </section>
    <section class="card stack">
      <h2>{t.middleGame}</h2>
      <p>{t.middleGameHelp}</p>
      <a class="button" href="{pagePath('train')}?skill=answer&list">{t.answering}</a>
    </section>
  </div>
</div>

<style>
  .setup {
    max-width: 820px;
    margin: auto;
    padding: 12px 8px;
  }
  .opponents {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(140px, 30%), 1fr));
    gap: 6px;
  }
  .hall {
    padding: 14px;
    border-radius: 24px;
    background: var(--cabinet);
  }
  .hall :global(.setting) {
    width: min(100%, 360px);
    margin-inline: auto;
  }
  .opponents button {
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    padding: 12px 8px;
    border-radius: var(--radius);
    background: var(--well);
  }
  .opponents button[aria-pressed='true'] {
    border-color: var(--outline);
    background: var(--raised);
    box-shadow: inset 0 0 0 2px var(--outline);
  }
  .face {
    display: flex;
    font-size: 3.8rem;
  }
  b {
    font-size: 1.15rem;
  }
  .stars {
    color: var(--go);
  }
  summary {
    padding: 0;
    font-size: 1.1rem;
    font-weight: 800;
  }
  details .stack {
    gap: 6px;
    margin-top: 8px;
  }
  .start {
    min-height: 46px;
    font-size: 1.1rem;
  }
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 10px;
  }
  section,
  details {
    flex: 1 1 240px;
    gap: 6px;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .hall {
      padding: 8px;
      border-radius: 16px;
    }
    .opponents button {
      padding: 6px;
    }
    .face {
      font-size: 2.4rem;
    }
    b {
      font-size: 1rem;
    }
  }
  @media (max-height: 500px) {
    .opponents {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
</style>
