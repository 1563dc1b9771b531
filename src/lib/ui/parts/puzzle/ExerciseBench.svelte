<script lang="ts">
  import Deal from '@lucide/svelte/icons/shuffle';
  import Retry from '@lucide/svelte/icons/skip-back';
  import Undo from '@lucide/svelte/icons/step-back';
  import { onMount, type Snippet } from 'svelte';
  import { rowsToShow, topOfPile } from '$lib/board/crop.ts';
  import { ROWS } from '$lib/engine/field.ts';
  import type { Marks } from '$lib/board/marks.ts';
  import type { Action } from '$lib/platform/input/bindings.ts';
  import { BUTTONS } from '$lib/game/input.ts';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { ROOT } from '$lib/study/tree.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import Workbench from '$lib/ui/app/Workbench.svelte';
  import Figures from '../figures/Figures.svelte';
  import ActionButton from '../play/ActionButton.svelte';
  import NextPairs from '../play/NextPairs.svelte';
  import PadButtons from '../play/PadButtons.svelte';
  import SessionBoard from '../play/SessionBoard.svelte';
  import { playKeyHelp } from '../play/key-help.ts';
  import RuleSetTag from '../rules/RuleSetTag.svelte';
  import ScorePanel from '../score/ScorePanel.svelte';
  import type { Exercise } from '$lib/state/training/exercise.svelte.ts';
  import { howToPlay } from './how-to-play.ts';
  import { t } from './text.ts';

  interface Props {
    title: string;
    exercise: Exercise;
    /** The keys that this exercise adds. */
    actions: Action[];
    marks?: Marks;
    brief: Snippet;
    /** In place of the next two pairs. */
    pairs?: Snippet;
    figures?: [string, string | number][];
    commands?: Snippet;
    /** Under the commands, where a phone shows it without scrolling. */
    remark?: Snippet;
    /** Drawn inside the board. */
    drawing?: Snippet;
    /** Shown once the try has an outcome. */
    result: Snippet;
    /** Crops the board to the rows in use. */
    cropped?: boolean;
    /** The table of a chain's score. */
    score?: 'open' | 'folded' | 'none';
    children?: Snippet;
  }
  const {
    title,
    exercise,
    actions,
    marks,
    brief,
    pairs,
    figures,
    commands,
    remark,
    drawing,
    result,
    cropped,
    score = 'folded',
    children
  }: Props = $props();
  const { session, controller } = $derived(exercise);
  const isOver = $derived(exercise.outcome !== 'playing');
  // The pair in hand needs a row more than its ghost, and the first move should not resize the board.
  const rows = $derived(
    cropped
      ? rowsToShow(
          Math.max(
            topOfPile(session.open.replay.setup.field) + 1,
            ...session.turns.map(({ landing }) => topOfPile(landing.field))
          ) + 1
        )
      : ROWS
  );

  onMount(() => connectDevices([controller]));
</script>

<Page
  {title}
  hasHeading
  midGame
  hotkeys={{ ...session.player.hotkeys, 'Mod+z': () => session.undo(), 'Mod+y': () => session.redo() }}
  keyHelp={playKeyHelp([...BUTTONS, 'undo', 'redo', 'retry', ...actions])}
/>
<Workbench rows={rows < ROWS ? rows : ROWS + 1} reserve={82} {brief} result={isOver ? result : undefined}>
  {#snippet rail()}
    {#if pairs}{@render pairs()}{:else}<NextPairs pairs={session.pairs.slice(1)} />{/if}
    {#if figures}<Figures items={figures} />{/if}
    <RuleSetTag rules={session.open.chapter.rules} />
    <div class="commands">
      <ActionButton {controller} action="undo" icon={Undo} disabled={session.node === ROOT} />
      <ActionButton {controller} action="retry" icon={Retry} disabled={session.node === ROOT} />
      {#if actions.includes('deal')}<ActionButton {controller} action="deal" icon={Deal} />{/if}
      {@render commands?.()}
    </div>
    {@render remark?.()}
  {/snippet}
  {#snippet board()}
    <SessionBoard {session} {controller} {marks} sunk={ROWS - rows} children={drawing} />
  {/snippet}
  {#snippet controls()}<PadButtons atFoot {controller} labelled />{/snippet}
  {#snippet panel()}
    {@render children?.()}
    {#if session.player.last && score !== 'none'}
      <details class="card scrolls" open={score === 'open'}>
        <summary>{t.howScored}</summary>
        <div class="stack"><ScorePanel player={session.player} /></div>
      </details>
    {:else if !isOver}
      <p class="muted">
        {howToPlay()}
      </p>
    {/if}
  {/snippet}
</Workbench>

<style>
  details {
    padding-block: 4px;
  }
  @media (max-width: 899px) {
    div ~ :global(.remark) {
      padding: 4px 6px;
      font-size: 0.86rem;
      line-height: 1.3;
    }
  }
</style>
