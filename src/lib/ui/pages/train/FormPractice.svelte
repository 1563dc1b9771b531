<script lang="ts">
  import Guide from '@lucide/svelte/icons/grid-2x2-check';
  import Deal from '@lucide/svelte/icons/shuffle';
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import type { Marks } from '$lib/board/marks.ts';
  import { COLOURS, EMPTY_FIELD } from '$lib/engine/field.ts';
  import { isChoked } from '$lib/engine/movement.ts';
  import { landPair } from '$lib/engine/landing.ts';
  import type { PairMove } from '$lib/engine/pair.ts';
  import type { Turn } from '$lib/engine/play.ts';
  import { DEFAULT_RULES } from '$lib/engine/rules.ts';
  import { pairSequence } from '$lib/engine/sequence.ts';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { clockTime } from '$lib/platform/i18n.ts';
  import { progress, stopwatch } from '$lib/platform/progress.svelte.ts';
  import { changeSettings, settings } from '$lib/platform/settings.svelte.ts';
  import { makeStudy } from '$lib/study/study.ts';
  import { fired, planFor, type FormName, type Plan } from '$lib/training/forms.ts';
  import type { Verdict } from '$lib/training/verdict.ts';
  import Figures from '$lib/ui/parts/common/Figures.svelte';
  import ActionButton from '$lib/ui/parts/play/ActionButton.svelte';
  import BoardBanner from '$lib/ui/parts/play/BoardBanner.svelte';
  import NextPairs from '$lib/ui/parts/play/NextPairs.svelte';
  import { playServices } from '$lib/ui/parts/play/services.ts';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import { Exercise } from '$lib/state/exercise.svelte.ts';
  import ExerciseBench from '$lib/ui/parts/puzzle/ExerciseBench.svelte';
  import ChainPreview from '$lib/ui/parts/score/ChainPreview.svelte';
  import { backTo, trainPath } from './paths.ts';
  import { t } from './text.ts';

  const { name, seed = randomSeed() }: { name: FormName; seed?: number } = $props();
  const deal = untrack(() => ({ seed, colours: 4 }) as const);
  const dealt = pairSequence(deal.seed).join('');
  const palette = COLOURS.filter((colour) => dealt.includes(colour));
  const planAfter = (turn?: Turn): Plan | undefined =>
    planFor(name, turn?.after.field ?? EMPTY_FIELD, palette);

  function judge(turns: readonly Turn[]): Verdict {
    const last = turns.at(-1);
    const plan = last && isChoked(last.after.field) ? undefined : planAfter(last);
    return !plan ? 'failed' : plan.missing ? 'playing' : 'solved';
  }

  const stopped = stopwatch();
  const reported = new Set<boolean>();
  let seconds = $state(0);
  let previewing = $state(false);
  const toggleGuide = (): void => changeSettings({ formGuide: !settings.formGuide });
  const exercise = new Exercise(makeStudy({ deal }), playServices, judge, report, {
    hint: toggleGuide,
    deal: () => void goto(trainPath({ form: name, seed: randomSeed() }), { replaceState: true })
  });
  const { session, controller } = exercise;
  const { field, moves, splits } = $derived(session.position);
  const plan = $derived(planAfter(session.turn));

  function report(ok: boolean): void {
    if (reported.has(true) || reported.has(ok)) return;
    reported.add(ok);
    seconds = stopped();
    progress.record({ kind: 'form', item: name, ok, seconds, moves, splits });
  }

  function guide({ links, colours, started }: Plan): Marks {
    const open = links.flatMap((cells, link) =>
      cells.filter((index) => field[index] === '.').map((index) => ({ index, link }))
    );
    return {
      slots: open.map(({ index, link }) => ({
        index,
        label: link + 1,
        cell: started[link] ? colours[link] : undefined
      }))
    };
  }

  function culprit({ pair, move }: Turn): Marks {
    const before = session.turns.at(-2)?.after.field ?? EMPTY_FIELD;
    return {
      ...(settings.formGuide && guide(planAfter(session.turns.at(-2))!)),
      glow: landPair(before, pair!, (move as PairMove).placement).halves.map(({ index }) => index)
    };
  }

  onMount(() => {
    const timer = setInterval(() => reported.has(true) || (seconds = stopped()), 1000);
    return () => clearInterval(timer);
  });
</script>

<ExerciseBench
  title={t.forms[name]}
  {exercise}
  actions={['deal']}
  marks={!plan ? culprit(session.turn!) : settings.formGuide ? guide(plan) : {}}
>
  {#snippet brief()}<Brief title={t.forms[name]} back={backTo('forms')}><p>{t.formHelp}</p></Brief>{/snippet}
  {#snippet pairs()}
    <NextPairs pairs={session.pairs.slice(1)} />
    <Figures
      items={[
        [t.moves, moves],
        [t.splits, splits],
        [t.time, clockTime(seconds)]
      ]}
    />
  {/snippet}
  {#snippet commands()}
    <ActionButton {controller} action="deal" icon={Deal} />
    <button aria-pressed={settings.formGuide} onclick={toggleGuide}><Guide />{t.guide}</button>
  {/snippet}
  {#snippet banner()}
    {#if exercise.outcome === 'solved'}
      <BoardBanner title={t.built} good>
        <span>{t.formRecord(moves, splits, t.seconds(seconds))}</span>
        <button class="primary" onclick={() => controller.tap('deal')}>{playText.actions.deal}</button>
        <button onclick={() => (previewing = true)}>{t.seeItFire}</button>
      </BoardBanner>
    {:else if exercise.outcome === 'failed'}
      <BoardBanner title={t.broke(moves)}>
        <span class="muted">{t.brokeHelp}</span>
        <button class="primary" onclick={() => controller.tap('undo')}>{playText.actions.undo}</button>
      </BoardBanner>
    {/if}
  {/snippet}
</ExerciseBench>
{#if previewing && plan}
  <ChainPreview
    title={t.forms[name]}
    field={fired(field, plan)!}
    rules={DEFAULT_RULES}
    onclose={() => (previewing = false)}
  />
{/if}
