<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { onMount, tick } from 'svelte';
  import { isEmptyField } from '$lib/engine/field.ts';
  import { ACTIONS } from '$lib/platform/input/bindings.ts';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { isDialogOpen, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import { sightOf } from '$lib/search/coach/sight.ts';
  import { autoplay } from '$lib/state/play/autoplay.svelte.ts';
  import { Coach } from '$lib/state/play/coach.svelte.ts';
  import { changeSetup } from '$lib/study/commands/chapter-commands.ts';
  import { marksAt } from '$lib/study/marks.ts';
  import CoachLine from '$lib/ui/parts/coach/CoachLine.svelte';
  import CoachMarks from '$lib/ui/parts/coach/CoachMarks.svelte';
  import HintGhosts from '$lib/ui/parts/coach/HintGhosts.svelte';
  import UndoKeys from '$lib/ui/app/UndoKeys.svelte';
  import { autosave, offerUndo, openStudy as open } from '$lib/ui/app/workspace.ts';
  import { playServices } from '$lib/ui/parts/play/services.ts';
  import PlacementWarning from './PlacementWarning.svelte';
  import { Playback } from '$lib/state/play/playback.svelte.ts';
  import { Reviewer } from '$lib/state/play/reviewer.svelte.ts';
  import { takeWantedTab, workIn } from '$lib/ui/app/navigation.ts';
  import Fold from '$lib/ui/kit/Fold.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import Page from '$lib/ui/app/Page.svelte';
  import { isSideways, narrow, stacked, showTabs } from '$lib/ui/kit/screen.ts';
  import Tabs from '$lib/ui/kit/Tabs.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import Workbench from '$lib/ui/app/Workbench.svelte';
  import NextPairs from '$lib/ui/parts/play/NextPairs.svelte';
  import PadButtons from '$lib/ui/parts/play/PadButtons.svelte';
  import SessionBoard from '$lib/ui/parts/play/SessionBoard.svelte';
  import { playKeyHelp } from '$lib/ui/parts/play/key-help.ts';
  import FormulaLine from '$lib/ui/parts/score/FormulaLine.svelte';
  import RuleSetTag from '$lib/ui/parts/rules/RuleSetTag.svelte';
  import { t as scoreText } from '$lib/ui/parts/score/text.ts';
  import StudyActions from '$lib/ui/parts/share/StudyActions.svelte';
  import StudyDialogs, { type StudyDialog } from '$lib/ui/parts/share/StudyDialogs.svelte';
  import StudyHeading from '$lib/ui/parts/share/StudyHeading.svelte';
  import { onVideoOpened } from '$lib/ui/parts/video/choosing.ts';
  import Building from './Building.svelte';
  import Commands from './Commands.svelte';
  import DealPanel from './DealPanel.svelte';
  import MovesPanel from './MovesPanel.svelte';
  import { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
  import { inChapter } from '$lib/study/commands/study-commands.ts';
  import { isGuide } from '$lib/study/study.ts';
  import RunningTotals from './RunningTotals.svelte';
  import SlipVerdict from './SlipVerdict.svelte';
  import StateBanner from './StateBanner.svelte';
  import { t } from './text.ts';
  import Totals from './Totals.svelte';

  type Tab = keyof typeof t.tabs;

  /** The pixels that an upright phone keeps for a task and its answer, so that the field stays one size. */
  const TASK_HEIGHT = 60;

  const sandbox = new Sandbox(open, playServices);
  const { session, controller, realTime } = sandbox;
  const { player } = session;
  const playback = new Playback(sandbox, { settings, isCovered: isDialogOpen });

  let dialog: StudyDialog | undefined = $state();
  const wantedTab = takeWantedTab(t.tabs);
  let tab: Tab = $state(wantedTab ?? 'moves');
  const unfolded = $state({ video: !wantedTab, score: false, review: false });
  onVideoOpened(() => {
    tab = 'moves';
    Object.assign(unfolded, { video: true, score: false });
  });

  const coach = new Coach(
    () => ({ ...sightOf(open.replay.setup, session.position), ...(!session.pair && { pairs: [] }) }),
    playServices
  );
  const reviewer = new Reviewer(open, playServices);
  autoplay(coach, session, settings);
  sandbox.on({
    action(action) {
      if (action === 'hint') coach.toggleHint();
      else coach.watching = false;
      if (action === 'hint' && !narrow.current) showCoach(false);
    },
    dealing: () => void autosave.keep(),
    dealt: () => offerUndo(t.dealt),
    dealtChapter: () => offerUndo(t.dealtChapter),
    deleted: () => offerUndo(t.deleted)
  });

  function showCoach(review: boolean): void {
    tab = 'coach';
    unfolded.review = review;
  }

  async function review(): Promise<void> {
    realTime.pause();
    // A try at a slip makes a line of its own, from which this leads back to the review.
    if (!reviewer.isCurrent && !slipSpeaks) reviewer.start();
    showCoach(true);
    await tick();
    showTabs();
  }

  const hintSpeaks = $derived(coach.hinting || coach.hints.error);
  const slipSpeaks = $derived(reviewer.atSlip || reviewer.attempt);
  /** An upright phone's rail has room for the totals or for what the coach says, not both. */
  const showsTotals = $derived(!stacked.current || !(hintSpeaks || slipSpeaks) || coach.watching);

  const field = $derived(player.shown(session.landed, session.position.field));
  const next = $derived(session.atRest ? session.pairs.slice(1) : session.pairs.slice(0, 2));

  const drawings = $derived(marksAt(open.chapter, open.node, player.step));
  const letters = $derived(open.chapter.letters && lettersOf(open.replay.setup));

  onMount(() => connectDevices([controller]));
  onMount(() => sandbox.connect());

  const hotkeys: Hotkeys = {
    ...player.hotkeys,
    Home: () => sandbox.go(0),
    End: () => sandbox.go(open.line.at(-1)?.id ?? 0)
  };
</script>

{#snippet actions()}
  <StudyActions page="sandbox" onopen={(name) => (dialog = name)}>
    <button title={t.editHint} onclick={() => workIn('editor')}>
      <Pencil />{t.edit}
    </button>
  </StudyActions>
{/snippet}

{#snippet task()}
  {#if open.chapter.task}<Lazy load={() => import('./TaskBar.svelte')} props={{ open }} />{/if}
{/snippet}

{#snippet hint()}<CoachLine {coach} aim={session.pose} withReason />{/snippet}

{#snippet warning()}
  <PlacementWarning {coach} aim={session.atRest ? session.pose : undefined} />
{/snippet}

<Page
  title={open.chapter.title || t.sandbox}
  {hotkeys}
  midGame={realTime.running}
  keyHelp={[
    ...playKeyHelp(ACTIONS),
    [['Home', 'End'], t.ends],
    [['Ctrl+Z', 'Ctrl+Y'], `${words.undo} / ${words.redo}`],
    [[',', '.'], scoreText.keys.step],
    [['Space'], scoreText.keys.play]
  ]}
/>
<UndoKeys {open} />
<StudyDialogs
  page="sandbox"
  viewed={isGuide(open.study)
    ? open.viewed
    : inChapter(changeSetup({ deal: open.replay.setup.deal }))(open.viewed)}
  {field}
  shown={{
    chain: player.chain,
    beneath: player.last ? session.landed : field,
    ghosts: [],
    end: session.position.field
  }}
  bind:dialog
/>
<Workbench rows={14} reserve={139 + (open.chapter.task ? TASK_HEIGHT : 0)} railWidth={11}>
  {#snippet rail()}
    <NextPairs pairs={next} />
    {#if showsTotals}
      <RunningTotals {session} />
      {#if !isSideways()}<RuleSetTag rules={open.chapter.rules} />{/if}
      <Building {session} />
    {/if}
    {#if stacked.current}
      <div class="said">
        {#if hintSpeaks}{@render hint()}{:else if slipSpeaks}<SlipVerdict {reviewer} />{/if}
      </div>
    {/if}
    <Commands {sandbox} onreview={review} />
  {/snippet}
  {#snippet board()}
    <SessionBoard
      {session}
      {controller}
      {drawings}
      {letters}
      marks={reviewer.inView
        ? { glow: reviewer.inView.costs.flatMap(({ cells }) => cells).filter((cell) => field[cell] !== '.') }
        : undefined}
      sunk={realTime.sunk}
      onpoint={(column) => playback.playing || sandbox.pointAt(column)}
    >
      <CoachMarks {coach} aim={session.pose} />
      {#if reviewer.atSlip && reviewer.revealed && !coach.hinting && session.pair}
        <HintGhosts
          field={session.position.field}
          pair={session.pair}
          placement={reviewer.open!.hint.placement}
        />
      {/if}
    </SessionBoard>
    <!-- Over a sideways phone's field it would hide the pair. -->
    {#if !isSideways()}{@render warning()}{/if}
    {#if !playback.playing}<StateBanner {sandbox} {playback} />{/if}
  {/snippet}
  {#snippet controls()}
    <PadButtons {controller} />
    {#if isSideways()}{@render warning()}{/if}
    {#if stacked.current}{@render task()}{/if}
    {#if isSideways() && hintSpeaks}
      {@render hint()}
    {:else if narrow.current && player.last}
      <FormulaLine {player} />
    {/if}
  {/snippet}
  {#snippet panel()}
    {#if isSideways()}{@render task()}{/if}
    {#if isSideways()}<RuleSetTag rules={open.chapter.rules} />{/if}
    <StudyHeading {open} onedit={() => (tab = 'notes')} actions={narrow.current ? undefined : actions} />
    {#if !narrow.current}{@render task()}{/if}
    <div class="row">
      <div class="segments grow" role="group" aria-label={t.mode}>
        <button aria-pressed={!settings.realTime} onclick={() => sandbox.setMode(false)}>{t.thinking}</button>
        <button aria-pressed={settings.realTime} onclick={() => sandbox.setMode(true)}>{t.realTime}</button>
      </div>
      {#if open.replay.setup.deal && !narrow.current}
        <button class="quiet muted" onclick={() => (tab = 'queue')}>
          {t.seed}
          {open.replay.setup.deal.seed}
        </button>
      {/if}
    </div>
    {#if open.replay.setup.deal !== open.side.deal && !isEmptyField(open.side.field)}
      <p class="muted">{t.spareDeal}</p>
    {/if}
    {#if narrow.current}<div class="actions">{@render actions()}</div>{/if}
    <div class={['tabs', { reviewing: tab === 'coach' && unfolded.review }]}>
      <Tabs tabs={Object.keys(t.tabs) as Tab[]} name={(name) => t.tabs[name]} bind:selected={tab}>
        {#snippet panel(shown)}
          {#if shown === 'moves'}
            <MovesPanel
              {sandbox}
              {playback}
              bind:showsVideo={unfolded.video}
              bind:showsScore={unfolded.score}
            />
          {:else if shown === 'coach'}
            {#if !unfolded.review}
              <Lazy load={() => import('./SandboxCoach.svelte')} props={{ sandbox, coach }} />
            {/if}
            <Fold name={t.review} bind:open={unfolded.review}>
              <Lazy load={() => import('./ReviewPanel.svelte')} props={{ sandbox, reviewer }} />
            </Fold>
          {:else if shown === 'queue'}
            <DealPanel {sandbox} />
          {:else}
            <Lazy
              load={() => import('$lib/ui/parts/share/GuidePanel.svelte')}
              props={{ open, player, field }}
            />
          {/if}
        {/snippet}
      </Tabs>
    </div>
    <Totals {session} />
  {/snippet}
</Workbench>

<style>
  /* It fills the rail, so that the buttons stay put under the thumb whatever is said. */
  .said {
    flex: 1 0 auto;
    font-size: 12px;
    line-height: 1.25;
  }
  .said :global(.note) {
    padding: 3px 6px;
  }
  .tabs {
    display: contents;
  }
  /* The page can scroll to a review before its answer has come. */
  @media (max-width: 899px), (max-height: 500px) {
    .reviewing :global([role='tabpanel']) {
      min-height: 70svh;
    }
  }
  .actions :global(.commands) {
    display: flex;
  }
  .actions :global(.commands > button) {
    flex: 1;
  }
</style>
