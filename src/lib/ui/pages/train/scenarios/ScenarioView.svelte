<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { BUTTONS } from '$lib/game/input.ts';
  import { cursorAt } from '$lib/match/cursor.ts';
  import { timelineOf } from '$lib/match/timeline.ts';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { ScenarioRun } from '$lib/state/training/scenario-run.svelte.ts';
  import type { Chapter } from '$lib/study/study.ts';
  import { ROOT, lineThrough } from '$lib/study/tree.ts';
  import { newStudy } from '$lib/study/view.ts';
  import { scenarioId } from '$lib/training/scenarios/scenario-id.ts';
  import { chapterOfPlay, type Scenario } from '$lib/training/scenarios/scenario.ts';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { playKeyHelp } from '$lib/ui/parts/play/key-help.ts';
  import { howToPlay } from '$lib/ui/parts/puzzle/how-to-play.ts';
  import { trainingServices } from '$lib/ui/parts/puzzle/services.ts';
  import ScenarioBench from '$lib/ui/parts/scenario/ScenarioBench.svelte';
  import { t } from '$lib/ui/parts/scenario/text.ts';

  /** All but the words are read once: key this component on them. */
  interface Props {
    title: string;
    scenario: Scenario;
    back: { href: string; label: string };
    next?: { label: string; run: () => void };
    /** It begins in real time. */
    live?: boolean;
    /** Nothing is recorded. */
    trial?: boolean;
    /** A lesson's: the solution is shown move by move, and a win leads straight on. */
    guided?: boolean;
    /** Said before the aim. */
    says?: string;
    onsolved?: () => void;
    children?: Snippet;
  }
  const { title, back, next, says, children, ...options }: Props = $props();
  const { scenario, live, trial, guided, onsolved } = untrack(() => ({ ...options }));
  const { tab, progress, dayOf, now } = trainingServices;
  const item = scenarioId(scenario);
  // A try ends with its day, so that the next day's verdict is recorded.
  const of = `${item} ${dayOf(now())}`;
  const run = new ScenarioRun(
    {
      scenario,
      inRealTime: live,
      guided,
      memory: {
        read: () => [Object(tab.read('scenario'))].find((kept) => kept.of === of),
        write: (kept) => tab.write('scenario', kept && { ...kept, of })
      },
      oncounted: (verdict) => trial || progress.record({ kind: 'scenario', item, ...verdict }),
      onsolved,
      onnext: () => next?.run()
    },
    trainingServices
  );

  onMount(() => connectDevices([run.controller]));

  /** The scenario keeps its task, ready for a guide. Moves made would change its script, so they get a chapter of their own. */
  function study(): void {
    const chapters: Chapter[] = [{ ...scenario, title }];
    const isPlayed = run.play.moves.length > 0 || run.phase === 'way';
    if (isPlayed) chapters.push({ ...chapterOfPlay(scenario, run.reel.timeline), title: t.asPlayed });
    const chapter = chapters.at(-1)!;
    const line = lineThrough(chapter.tree, ROOT);
    const cursor = cursorAt(line, timelineOf(chapter, line), scenario.task.from);
    const view = { ...cursor, chapter: chapters.length - 1 };
    openIn('match', { ...newStudy(chapters, title), view }, isPlayed ? undefined : 'notes');
  }
</script>

<svelte:window onblur={() => run.pause()} />
<Page
  {title}
  hasHeading
  midGame
  hotkeys={{ 'Mod+z': () => run.takeBack() }}
  keyHelp={playKeyHelp([...BUTTONS, 'undo', 'retry', 'hint', 'pause'])}
/>
<ScenarioBench {run} {title} {back} {says} {next} withoutRealTime={guided}>
  <div class="row">
    <button onclick={study}><Swords />{t.study}</button>
    {#if next && run.phase !== 'judged' && run.phase !== 'way'}
      <button onclick={next.run}>{next.label}</button>
    {/if}
    {@render children?.()}
  </div>
  <p class="muted">{t.pointing}</p>
  <p class="muted">{howToPlay()}</p>
  <p class="muted">{run.inRealTime ? '' : t.noClock} {trial ? '' : t.hintCosts}</p>
</ScenarioBench>
