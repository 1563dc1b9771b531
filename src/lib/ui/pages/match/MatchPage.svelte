<script lang="ts">
  import { onDestroy } from 'svelte';
  import { NO_CHAIN } from '$lib/engine/play.ts';
  import { runFrames } from '$lib/platform/frame-loop.ts';
  import { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import { isMatch } from '$lib/study/study.ts';
  import { takeWantedTab } from '$lib/ui/app/navigation.ts';
  import UndoRedo from '$lib/ui/app/UndoRedo.svelte';
  import { openStudy as open } from '$lib/ui/app/workspace.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import Tabs from '$lib/ui/kit/Tabs.svelte';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import StudyActions from '$lib/ui/parts/share/StudyActions.svelte';
  import StudyDialogs, { type StudyDialog } from '$lib/ui/parts/share/StudyDialogs.svelte';
  import StudyHeading from '$lib/ui/parts/share/StudyHeading.svelte';
  import MatchLayout from './MatchLayout.svelte';
  import NoMatch from './NoMatch.svelte';
  import { t } from './text.ts';

  type Tab = keyof typeof t.tabs;

  const playback = new MatchPlayback(open, { runFrames });
  let tab: Tab = $state(takeWantedTab(t.tabs) ?? 'race');
  let dialog: StudyDialog | undefined = $state();
  onDestroy(() => playback.pause());
</script>

{#snippet actions()}<StudyActions page="match" onopen={(name) => (dialog = name)} />{/snippet}

{#if isMatch(open.chapter)}
  {const field = $derived(playback.match.sides[0].player.position.field)}
  <StudyDialogs
    page="match"
    viewed={open.viewed}
    {field}
    shown={{ chain: NO_CHAIN, beneath: field, ghosts: [] }}
    bind:dialog
  />
  <MatchLayout {open} {playback}>
    {#snippet verdict()}
      <!-- The race's verdict -->
    {/snippet}
    {#snippet panel()}
      <StudyHeading {open} onedit={() => (tab = 'notes')} actions={narrow.current ? undefined : actions} />
      <div class="row">
        <div class="grow">
          <!-- Play on -->
        </div>
        <UndoRedo {open} />
      </div>
      <Tabs tabs={Object.keys(t.tabs) as Tab[]} name={(name) => t.tabs[name]} bind:selected={tab}>
        {#snippet panel(shown)}
          {#if shown === 'race'}
            <!-- Race -->
          {:else if shown === 'moves'}
            <Lazy load={() => import('./MovesPanel.svelte')} props={{ open, playback }} />
          {:else if shown === 'setup'}
            <!-- Set up -->
          {:else}
            <!-- Notes -->
          {/if}
        {/snippet}
      </Tabs>
      {#if narrow.current}<div class="actions">{@render actions()}</div>{/if}
    {/snippet}
  </MatchLayout>
{:else}
  <NoMatch {open} />
{/if}

<style>
  .actions :global(.commands) {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }
</style>
