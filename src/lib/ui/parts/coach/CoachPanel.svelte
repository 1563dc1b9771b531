<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Snippet } from 'svelte';
  import type { Placement } from '$lib/engine/pair.ts';
  import type { Rules } from '$lib/engine/rules.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { STRENGTHS, type Strength } from '$lib/search/coach/strengths.ts';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import CoachLine from './CoachLine.svelte';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import type { Coach } from '$lib/state/play/coach.svelte.ts';
  import HintRow from './HintRow.svelte';
  import StyleChoice from './StyleChoice.svelte';
  import { t } from './text.ts';

  interface Props {
    coach: Coach;
    rules: Rules;
    /** Where the player is holding the pair. */
    aim?: Placement;
    onplay: (placement: Placement) => void;
    onwatch?: () => void;
    children?: Snippet;
    /** What can be done with the field, whether or not the coach is on. */
    actions?: Snippet;
  }
  const { coach, rules, aim, onplay, onwatch, children, actions }: Props = $props();
  const { sight, map, hints } = $derived(coach);
  const SHOWN_HINTS = 3;
  const form = $derived(hints.answer?.[0]?.form);
  const single = (rank?: number) => (): void => void (coach.singled = rank);

  function play(placement: Placement): void {
    coach.singled = undefined;
    onplay(placement);
  }
</script>

{#if settings.coach}
  {#if sight?.pairs.length || onwatch}
    <div class="even">
      <button
        class={{ primary: !coach.hinting }}
        disabled={!sight?.pairs.length}
        onclick={() => coach.toggleHint()}
      >
        <Lightbulb />{coach.hinting ? t.hideHint : t.hint}
      </button>
      {#if onwatch}<button aria-pressed={coach.watching} onclick={onwatch}>{t.watch}</button>{/if}
    </div>
    <StyleChoice />
  {/if}
  {#if !map.error}<SearchStatus search={hints} onstop={() => coach.toggleHint()} />{/if}
  {#if hints.answer}
    {#if form === 'left' || form === 'spoilt'}<p class="note">{t.formStates[form]}</p>{/if}
    {#if rules.scoring.game !== 'tsu'}<p class="note">{t.buildsForTsu}</p>{/if}
    <ol class="plain" aria-label={t.hint}>
      {#each hints.answer.slice(0, SHOWN_HINTS) as hint, rank (rank)}
        <li
          onpointermove={single(rank)}
          onpointerleave={single()}
          onfocusin={single(rank)}
          onfocusout={single()}
        >
          <b class="rank">{rank + 1}</b>
          <HintRow {hint} {rules} onplay={() => play(hint.placement)} />
        </li>
      {:else}
        <li>{t.noMove}</li>
      {/each}
    </ol>
    {#if aim && !narrow.current}<CoachLine {coach} {aim} />{/if}
    <p class="muted">{aim ? t.legend : t.legendShort}</p>
  {/if}
  {#if map.error}
    <SearchStatus search={map} />
  {:else}
    {@render children?.()}
  {/if}
{:else}
  <p class="muted">{t.off}</p>
{/if}
{@render actions?.()}
<div class="options">
  <Switch label={t.on} checked={settings.coach} onchange={(on) => changeSettings({ coach: on })} />
  {#if settings.coach}
    <Switch
      label={t.map}
      checked={settings.triggerMap}
      onchange={(triggerMap) => changeSettings({ triggerMap })}
    />
    <Choice
      label={t.strength}
      value={settings.strength}
      options={Object.keys(STRENGTHS) as Strength[]}
      name={(strength) => t.strengths[strength]}
      onchange={(strength) => changeSettings({ strength })}
    />
  {/if}
</div>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 0;
    border-bottom: 1px solid var(--line);
  }
  .rank {
    width: 1.2em;
    color: var(--accent);
    font-size: 1.2rem;
    text-align: center;
  }
  .options {
    margin-top: auto;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
</style>
