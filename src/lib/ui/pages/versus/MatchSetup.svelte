<script lang="ts">
  import { MAX_MATCH_SECONDS, MAX_RATE } from '$lib/engine/rules.ts';
  import { COLOUR_COUNTS, SEED_COUNT } from '$lib/engine/sequence.ts';
  import { LEVEL_NAMES } from '$lib/opponent/levels.ts';
  import { keyName, type Action } from '$lib/platform/bindings.ts';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { MOST_WINS } from '$lib/platform/settings-schema.ts';
  import { changeSettings, settings } from '$lib/platform/settings.svelte.ts';
  import Choice from '$lib/ui/parts/common/Choice.svelte';
  import NumberField from '$lib/ui/parts/common/NumberField.svelte';
  import Page from '$lib/ui/parts/common/Page.svelte';
  import { pagePath } from '$lib/ui/parts/common/routes.ts';
  import { touchScreen } from '$lib/ui/parts/common/screen.ts';
  import Switch from '$lib/ui/parts/common/Switch.svelte';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import { current } from './current.ts';
  import { drillText } from '$lib/ui/parts/puzzle/drill-text.ts';
  import { t } from './text.ts';

  let seed: number | undefined = $state();
  let rules: HTMLElement;

  function keysFor(name: string, slots: number[]): string {
    const keys = (...actions: Action[]): string =>
      slots
        .map((slot) => actions.map((action) => keyName(settings.bindings[action].keys[slot])).join(' '))
        .join(' / ');
    return t.keys(name, keys('left', 'right'), keys('down'), keys('turnLeft', 'turnRight'));
  }

  function start(): void {
    const mistyped = rules.querySelector<HTMLElement>('[aria-invalid=true]');
    if (mistyped) mistyped.focus();
    else current.start(seed);
  }
</script>

<Page title={t.versus} hasHeading />
<div class="setup stack">
  <h1>{t.versus}</h1>
  <div class="card stack">
    <div class="opponents" role="group" aria-label={t.opponent}>
      {#each [...LEVEL_NAMES, 'friend'] as const as opponent, order (opponent)}
        <button aria-pressed={settings.opponent === opponent} onclick={() => changeSettings({ opponent })}>
          <b>{t.opponents[opponent]}</b>
          {#if opponent !== 'friend'}<span class="stars" aria-hidden="true">
              {'★'.repeat(order + 1)}
            </span>{/if}
          <small class="muted">{t.about[opponent]}</small>
        </button>
      {/each}
    </div>
    <button class="primary start" onclick={start}>{t.start}</button>
    <p class="muted">
      {#if settings.opponent === 'friend'}{keysFor(t.player(1), [0])}
        {keysFor(t.player(2), [1])}
        {t.pads}{:else if touchScreen.current}{playText.touchHelp}{:else}{keysFor(t.you, [0, 1])}{/if}
    </p>
  </div>
  <div class="columns">
    <section class="card stack" bind:this={rules}>
      <h2>{t.rules}</h2>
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
    </section>
    <section class="card stack">
      <h2>{drillText.counter}</h2>
      <p>{drillText.counterHelp}</p>
      <a class="button" href="{pagePath('versus')}?counter">{drillText.counter}</a>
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
  .opponents button {
    flex-wrap: wrap;
    align-content: start;
    justify-content: space-between;
    gap: 3px;
    padding: 10px;
    text-align: left;
  }
  small {
    width: 100%;
  }
  .stars {
    color: var(--warn);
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
  section {
    flex: 1 1 300px;
    gap: 6px;
  }
</style>
