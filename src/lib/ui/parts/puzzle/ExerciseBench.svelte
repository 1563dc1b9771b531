<script lang="ts">
  import Deal from '@lucide/svelte/icons/shuffle';
  import Retry from '@lucide/svelte/icons/skip-back';
  import Undo from '@lucide/svelte/icons/step-back';
  import { onMount, type Snippet } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import type { Action } from '$lib/platform/input/bindings.ts';
  import { BUTTONS } from '$lib/game/input.ts';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { ROOT } from '$lib/study/tree.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { isSideways } from '$lib/ui/kit/screen.ts';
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
    /** Drawn inside the board, and over it. */
    drawing?: Snippet;
    banner: Snippet;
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
    banner,
    children
  }: Props = $props();
  const { session, controller } = $derived(exercise);

  onMount(() => connectDevices([controller]));
</script>

<Page
  {title}
  hasHeading
  midGame
  hotkeys={{ ...session.player.hotkeys, 'Mod+z': () => session.undo(), 'Mod+y': () => session.redo() }}
  keyHelp={playKeyHelp([...BUTTONS, 'undo', 'redo', 'retry', ...actions])}
/>
<Workbench rows={14} reserve={82} {brief}>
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
    <SessionBoard {session} {controller} {marks} children={drawing} />
    <!-- A banner would hide the whole of a sideways phone's field. -->
    {#if !isSideways()}{@render banner()}{/if}
  {/snippet}
  {#snippet controls()}<PadButtons {controller} labelled />{/snippet}
  {#snippet panel()}
    {#if isSideways()}{@render banner()}{/if}
    {@render children?.()}
    {#if session.player.last}
      <div class="card stack scrolls"><ScorePanel player={session.player} /></div>
    {:else}
      <p class="muted">
        {howToPlay()}
      </p>
    {/if}
  {/snippet}
</Workbench>

<style>
  @media (max-width: 899px) {
    div ~ :global(.remark) {
      padding: 4px 6px;
      font-size: 0.86rem;
      line-height: 1.3;
    }
  }
</style>
