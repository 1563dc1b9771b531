<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { SEATS, type Seat } from '$lib/engine/seat.ts';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import { ScenarioSetting } from '$lib/state/match/scenario-setting.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { offerUndo } from '$lib/ui/app/workspace.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { t as shared } from '$lib/ui/parts/authoring/text.ts';
  import TryLink from '$lib/ui/parts/authoring/TryLink.svelte';
  import { instantText, sideNames } from '$lib/ui/parts/match/wording.ts';
  import { placementSign } from '$lib/ui/parts/play/wording.ts';
  import { aimText } from '$lib/ui/parts/scenario/wording.ts';
  import AddToGuide from './AddToGuide.svelte';
  import ObjectiveEditor from './ObjectiveEditor.svelte';
  import { t } from './text.ts';

  const { open, playback }: { open: OpenStudy; playback: MatchPlayback } = $props();
  const setting = untrack(() => new ScenarioSetting(open, playback, search));
  const { scenario, winnable } = $derived(setting);
  const names = $derived(sideNames(open.chapter));
  let adding = $state(false);

  function begin(event: MouseEvent, seat: Seat): void {
    ignoreSecondClick(event);
    if (setting.begin(seat) === 'cut') offerUndo(t.cutOut(open.chapterNumber + 1));
  }

  function remove(event: MouseEvent): void {
    ignoreSecondClick(event);
    setting.remove();
  }
</script>

<section class="stack" aria-label={shared.task}>
  {#if scenario}
    {const { seat, from } = $derived(scenario.task)}
    {const found = $derived(winnable.answer)}
    <div class="setting">
      <b class="grow" data-testid="task">{aimText(scenario)}</b>
      <IconButton icon={X} label={t.remove} class="quiet" onclick={remove} />
    </div>
    {#key open.place}<ObjectiveEditor {scenario} onchange={(task) => setting.change(task)} />{/key}
    <div role="status" data-testid="winnable">
      <SearchStatus search={winnable} />
      {#if found?.solution.length}
        <p class="note good setting">
          <span>
            <b>{t.won(found.solution.map(placementSign).join(' '))}</b>
            {found.isPlain ? t.plain : found.isSure ? '' : t.lucky}
          </span>
          {#if setting.hasNewWay}<button onclick={() => setting.keepWay()}>{t.keep}</button>{/if}
        </p>
      {:else if found}
        <p class="note warn">{t.notFound}</p>
      {/if}
    </div>
    <div class="row">
      <TryLink chapter={scenario} />
      <button onclick={() => (adding = true)}>{t.addToGuide}</button>
      <button class="quiet muted" onclick={() => playback.seek(from)}>
        {t.plays(names[seat], instantText(from))}
      </button>
    </div>
  {:else}
    <div class="row">
      <span class="grow">{t.invitation}</span>
      {#each SEATS as seat (seat)}
        <button
          class="side"
          aria-label={t.setFor(names[seat])}
          disabled={!setting.canBegin(seat)}
          onclick={(event) => begin(event, seat)}
        >
          <span class="one-line">{names[seat]}</span>
        </button>
      {/each}
    </div>
  {/if}
</section>
{#if adding}<AddToGuide {open} onclose={() => (adding = false)} />{/if}

<style>
  section {
    flex: none;
    gap: 6px;
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
  }
  span.grow {
    min-width: 9rem;
  }
  .side {
    max-width: 9rem;
  }
  .note button {
    flex: none;
    color: var(--text);
  }
</style>
