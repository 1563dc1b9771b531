<script lang="ts">
  import Guide from '@lucide/svelte/icons/grid-2x2-check';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import type { Marks } from '$lib/board/marks.ts';
  import { TRAINING_RULES } from '$lib/training/rules.ts';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { clockTime } from '$lib/platform/language/i18n.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { FormRun } from '$lib/state/training/form-run.svelte.ts';
  import { isOwn } from '$lib/reading/families.ts';
  import type { Family } from '$lib/reading/forms.ts';
  import { TAIL_FORMS } from '$lib/training/forms/tails.ts';
  import { isSideways } from '$lib/ui/kit/screen.ts';
  import { nameOf } from '$lib/ui/parts/forms/wording.ts';
  import Result from '$lib/ui/parts/play/Result.svelte';
  import { trainingServices } from '$lib/ui/parts/puzzle/services.ts';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import ExerciseBench from '$lib/ui/parts/puzzle/ExerciseBench.svelte';
  import ChainPreview from '$lib/ui/parts/score/ChainPreview.svelte';
  import { backTo, trainPath } from '../paths.ts';
  import { t as trainText } from '../text.ts';
  import { slotsOf } from '$lib/ui/parts/puzzle/build-marks.ts';
  import { orderOf } from './marks.ts';
  import KeepForm from './KeepForm.svelte';
  import OwnFormPanel from './OwnFormPanel.svelte';
  import { t } from './text.ts';
  import { faultText, puyosText, shiftText } from './wording.ts';

  /** The props are read once: key this component on them. */
  const { family, seed, tail }: { family: Family | 'tail'; seed?: number; tail: string | null } = $props();
  const dealt = $derived(TAIL_FORMS.find(({ id }) => id === tail));
  const title = $derived(family === 'tail' ? t.tailDrill : nameOf(family));
  const own = $derived(family !== 'tail' && isOwn(family) ? family : undefined);

  const toggleGuide = (): void => changeSettings({ formGuide: !settings.formGuide });
  const deal = (): void => {
    const path = trainPath({
      ...(family === 'tail' ? { tail: dealt?.id ?? '' } : { form: family.text }),
      seed: randomSeed()
    });
    void goto(path, { replaceState: true });
  };
  const run = untrack(
    () => new FormRun(family, trainingServices, { seed, dealt, commands: { hint: toggleGuide, deal } })
  );
  const { session } = run;
  const { growth, offer } = $derived(run);
  const { moves, splits } = $derived(session.position);
  const { field, plan, fault, done } = $derived(run.build);
  // With the guide hidden, only the loss of a side is news.
  const shift = $derived(
    settings.formGuide || run.build.shift?.lost === 'side' ? run.build.shift : undefined
  );
  const cover = $derived(
    !plan.missing && !growth && !fault && field[plan.trigger] !== '.'
      ? [{ index: plan.trigger, cell: field[plan.trigger] }]
      : []
  );
  const following = $derived(run.task.stages[done]);
  const links = $derived(growth ? plan.layout.links + growth.turn + growth.tail : '–');
  const figures: [string, string | number][] = $derived([
    [t.moves, moves],
    run.stage === 'base' ? [t.splits, splits] : [t.links, links],
    [t.time, clockTime(run.seconds)]
  ]);
  let previewing = $state(false);

  const marks: Marks = $derived.by(() => {
    const guide = plan.missing
      ? slotsOf(session.position.field, plan)
      : orderOf(field, growth?.fired ?? field, offer?.added);
    const named = (fault ?? shift)?.puyos ?? cover;
    return {
      ...(settings.formGuide && fault?.kind !== 'pops' && guide),
      glow: named.map(({ index }) => index),
      ghosts: named.filter(({ index, cell }) => session.position.field[index] !== cell)
    };
  });
</script>

<ExerciseBench {title} exercise={run} actions={['deal']} {figures} {marks}>
  {#snippet brief()}
    <Brief {title} back={backTo('forms')}>
      {#snippet aside()}{#if own}<KeepForm family={own} />{/if}{/snippet}
      <p>
        {t.help[run.stage]}{#if run.stage !== 'base' && settings.formGuide}{t.oneWay}{/if}
      </p>
    </Brief>
  {/snippet}
  {#snippet commands()}
    <button aria-pressed={settings.formGuide} onclick={toggleGuide}><Guide />{t.guide}</button>
  {/snippet}
  {#snippet remark()}{#if !isSideways()}{@render note()}{/if}{/snippet}
  {#snippet result()}
    {#if run.outcome === 'solved'}
      <Result title={t.built[run.stage]} won>
        <span>{t.record(moves, splits, trainText.seconds(run.seconds))}</span>
        {#if following === 'tail' || following === 'turn'}
          <button class="primary" onclick={() => run.goOn()}>{t.goOn[following]}</button>
        {/if}
        <button class={{ primary: !following }} onclick={deal}>{playText.actions.deal}</button>
        <button onclick={() => (previewing = true)}>{t.seeItFire}</button>
      </Result>
    {:else if run.outcome === 'failed' && fault}
      <Result title={fault.kind === 'noPlace' ? t.stuck(moves) : t.broke(moves)}>
        <span>{faultText(fault)}</span>
        <button class="primary" onclick={() => run.takeBack()}>
          {fault.kind === 'noPlace' ? t.backTwo : playText.actions.undo}
        </button>
      </Result>
    {/if}
  {/snippet}
  <!-- A sideways phone's rail is too short for the note. -->
  {#if isSideways()}{@render note()}{/if}
  {#if own && run.stage === 'base' && run.outcome !== 'solved'}
    <OwnFormPanel family={own} layout={plan.layout} seed={run.seed} />
  {/if}
</ExerciseBench>
{#snippet note()}
  {#if cover.length}<p class="note warn remark" role="status">
      {t.covered(puyosText(cover))}
    </p>{:else if shift}<p class={['note remark', { warn: shift.lost }]} role="status">
      {shiftText(shift, settings.formGuide ? plan.layout : undefined)}
    </p>{/if}
{/snippet}
{#if previewing && growth}
  <ChainPreview {title} field={growth.fired} rules={TRAINING_RULES} onclose={() => (previewing = false)} />
{/if}
