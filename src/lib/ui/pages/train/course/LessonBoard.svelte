<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { rowsToShow, topOfPile } from '$lib/board/crop.ts';
  import { resolveChain } from '$lib/engine/chain.ts';
  import { sameField } from '$lib/engine/field.ts';
  import { popOrder } from '$lib/engine/pop-order.ts';
  import { TRAINING_RULES } from '$lib/training/rules.ts';
  import { linkScenes } from '$lib/game/turn-scenes.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import type { Slide } from '$lib/training/course/lessons/lesson.ts';
  import Figures from '$lib/ui/parts/figures/Figures.svelte';
  import { stacked } from '$lib/ui/kit/screen.ts';
  import { words } from '$lib/ui/app/text.ts';
  import Workbench from '$lib/ui/app/Workbench.svelte';
  import { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import ChainBoard from '$lib/ui/parts/score/ChainBoard.svelte';
  import FormulaLine from '$lib/ui/parts/score/FormulaLine.svelte';
  import ScorePanel from '$lib/ui/parts/score/ScorePanel.svelte';
  import AnswerBox from '../drills/AnswerBox.svelte';
  import { t } from '../text.ts';
  import LessonKeys from './LessonKeys.svelte';

  interface Props {
    title: string;
    step: Slide;
    scored: boolean;
    brief: Snippet;
    onsolved: () => void;
    onmove: (by: number) => void;
  }
  const { title, step, scored, brief, onsolved, onmove }: Props = $props();

  /** A new field stands still for a moment before it pops. */
  const FRAMES_TO_LOOK = 80;

  const chain = $derived(resolveChain(step.field, TRAINING_RULES));
  const player = new ChainPlayer(() => chain, settings);
  let given: number | undefined = $state();
  let previous: Slide | undefined;
  const asking = $derived(step.kind === 'question' && given === undefined);
  const asked = $derived(chain.links[step.link - 1]);
  const sofar = $derived(asking ? [] : chain.links.slice(0, player.step));
  const total = (part: 'score' | 'ojama'): number => sofar.reduce((sum, link) => sum + link[part], 0);

  function playFrom(link: number): void {
    const look = link === 0 && step.link ? [{ field: step.field, frames: FRAMES_TO_LOOK }] : [];
    player.perform([...look, ...chain.links.slice(link, step.link).flatMap(linkScenes)], step.link);
  }

  // A slide on the same field carries on from where the one before it stopped.
  $effect.pre(() => {
    const from =
      previous && sameField(previous.field, step.field) && previous.link < step.link ? previous.link : 0;
    previous = step;
    untrack(() => {
      given = undefined;
      if (step.kind === 'slide') playFrom(from);
      else player.go(0);
    });
  });
  onDestroy(() => player.go(0));

  function onanswer(answer: number): void {
    given = answer;
    playFrom(0);
    if (answer === asked.score) onsolved();
  }
</script>

<LessonKeys {title} {onmove} />
{#snippet figures()}
  <Figures
    score={total('score')}
    items={[
      [words.chain, sofar.length],
      [words.ojama, total('ojama')]
    ]}
  />
  {#if stacked.current && player.link && !asking}<FormulaLine {player} />{/if}
  {#if given !== undefined}
    {const right = $derived(given === asked.score)}
    <p class={['note', right ? 'good' : 'warn']} role="status">
      {t[right ? 'right' : 'wrong'](figure(asked.score))}
    </p>
  {/if}
{/snippet}
<Workbench rows={rowsToShow(topOfPile(step.field))} reserve={76} {brief} rail={scored ? figures : undefined}>
  {#snippet board()}
    <!-- A chain that has ended comes back, to be looked at while the text is read. -->
    <ChainBoard
      {player}
      start={step.field}
      end={step.field}
      marks={{
        labels: asking && step.link === 1 ? undefined : popOrder(chain)
      }}
    />
  {/snippet}
  {#snippet controls()}
    {#if asking}
      <AnswerBox {onanswer} />
    {:else if step.kind === 'question' && given !== asked.score}
      <div class="even">
        <button class="primary" onclick={() => ((given = undefined), player.go(0))}>{t.answerAgain}</button>
      </div>
    {:else}
      <div class="even">
        {#if step.link}<button onclick={() => playFrom(0)}>{t.again}</button>{/if}
        <button class="primary" onclick={() => onmove(1)}>{t.next}</button>
      </div>
    {/if}
  {/snippet}
  {#snippet panel()}
    {#if scored && player.link && !asking}<div class="card stack scrolls"><ScorePanel {player} /></div>{/if}
  {/snippet}
</Workbench>

<style>
  .even {
    --control: 44px;
  }
</style>
