<script lang="ts">
  import Right from '@lucide/svelte/icons/check';
  import Wrong from '@lucide/svelte/icons/x';
  import type { WatchRun } from '$lib/state/training/watch-run.svelte.ts';
  import { PASS, QUESTIONS, type WatchQuestion } from '$lib/training/drills/watch/round.ts';
  import Victory from '$lib/ui/parts/play/Victory.svelte';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import { t as trainText } from '../../text.ts';
  import { t } from './text.ts';
  import { answerWords, choiceName, termsOf } from './wording.ts';

  interface Props {
    run: WatchRun;
    question: WatchQuestion;
    back: { href: string; label: string };
    scored: boolean;
  }
  const { run, question, back, scored }: Props = $props();
  const { phase, right, passed } = $derived(run);
  const { answers, at, links } = $derived(run.kept);
</script>

<Brief title={trainText.drills.watch} {back}>
  {#snippet aside()}
    <span class="marks" role="img" aria-label={t.marks(answers.length, QUESTIONS, right)}>
      {#each { length: QUESTIONS }, nth (nth)}
        {const answer = $derived(answers[nth])}
        <span class={['mark', answer && (answer.right ? 'good' : 'warn'), { now: nth === at }]}>
          {#if answer?.right}<Right />{:else if answer}<Wrong />{/if}
        </span>
      {/each}
    </span>
  {/snippet}
  <div class="words">
    {#if scored}
      {#if passed}
        <Victory title={t.score(right, QUESTIONS)} grand={right === QUESTIONS} />
      {:else}
        <p class="lead">{t.score(right, QUESTIONS)}</p>
      {/if}
      <p>{t.ownChain(links)} {passed ? t.passed : t.toPass(PASS.right, PASS.links)}</p>
    {:else if phase === 'fresh'}
      <p>{t.intro(QUESTIONS)} {t.toPass(PASS.right, PASS.links)}</p>
    {:else if phase === 'asking'}
      <p class="lead">{t.questions[question.kind]}</p>
      <p>{termsOf(question)}</p>
    {:else if phase === 'answered'}
      {const answer = $derived(answers[at])}
      <p class={['lead', answer.right ? 'good' : 'warn']}>
        {answer.right ? t.right : t.wrong(choiceName(question, answer.given))}
      </p>
      <p>{answerWords(question)}</p>
    {:else}
      <p class="lead">{phase === 'watching' && run.isNewGame ? t.newGame : t[phase]}</p>
      {#if run.hasJustChoked}<p>{t.choked}</p>{/if}
      <p class="muted" aria-live="off">{t.ownChain(links)}</p>
    {/if}
  </div>
</Brief>

<style>
  /* The fields and the buttons stay where they are as the words change. */
  .words {
    min-height: 5.8em;
  }
  .lead {
    font-size: 1.1em;
    font-weight: 900;
  }
  .good {
    color: var(--good);
  }
  .warn {
    color: var(--warn);
  }
  .marks {
    display: flex;
    gap: 2px;
  }
  .mark {
    display: grid;
    place-content: center;
    width: 1.2rem;
    height: 1.2rem;
    border-radius: 50%;
    background: var(--raised);
  }
  .now {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .mark.good,
  .mark.warn {
    background: currentColor;
    box-shadow: none;
  }
  .mark :global(svg) {
    width: 0.85rem;
    height: 0.85rem;
    stroke: var(--card);
    stroke-width: 4;
  }
</style>
