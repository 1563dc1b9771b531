<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { pointedAt } from '$lib/board/geometry.ts';
  import type { Marks } from '$lib/board/marks.ts';
  import { clearedCells, resolveChain } from '$lib/engine/chain.ts';
  import { COLUMN_NUMBERS, EMPTY_FIELD, withCell, type Field } from '$lib/engine/field.ts';
  import { popOrder } from '$lib/engine/pop-order.ts';
  import { TRAINING_RULES } from '$lib/training/rules.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { stopwatch } from '$lib/platform/storage/progress.svelte.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { isReading, type DrillKind } from '$lib/training/drills/drill-kinds.ts';
  import type { Drill } from '$lib/training/drills/drills.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { focus } from '$lib/ui/kit/focus.ts';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import Workbench from '$lib/ui/app/Workbench.svelte';
  import BoardBanner from '$lib/ui/parts/play/BoardBanner.svelte';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import ChainBoard from '$lib/ui/parts/score/ChainBoard.svelte';
  import ScorePanel from '$lib/ui/parts/score/ScorePanel.svelte';
  import { formulaText } from '$lib/ui/parts/score/terms.ts';
  import Transport from '$lib/ui/parts/score/Transport.svelte';
  import AnswerBox from './AnswerBox.svelte';
  import { backTo } from '../paths.ts';
  import { t } from '../text.ts';

  interface Props {
    kind: DrillKind;
    drill: Drill;
    tally: string;
    options: Snippet;
    onresult: (ok: boolean, seconds: number) => void;
    onnext: () => void;
  }
  const { kind, drill, tally, options, onresult, onnext }: Props = $props();

  const chain = $derived(resolveChain(drill.field, TRAINING_RULES));
  const link = $derived(chain.links[drill.link - 1]);
  const player = new ChainPlayer(() => chain, settings);
  const seconds = stopwatch();
  let given: number | undefined = $state();
  const right = $derived(given !== undefined && drill.answers.includes(given));
  let hidden = $state(false);
  const asking = $derived(given === undefined);

  const [field, marks] = $derived.by((): [Field, Marks] => {
    if (!asking)
      return [
        drill.field,
        {
          labels: popOrder(chain, kind === 'ojama' && player.over ? 0 : player.step),
          glow: player.step ? [] : [drill.trigger]
        }
      ];
    if (hidden) return [EMPTY_FIELD, {}];
    if (kind === 'trigger') return [withCell(drill.field, drill.trigger, '.'), {}];
    if (kind === 'score') return [link.before, { lit: clearedCells(link) }];
    return [drill.field, kind === 'length' ? { glow: [drill.trigger] } : { labels: popOrder(chain) }];
  });

  // Another time to look shows the field again, for that long.
  const lookSeconds = $derived(settings.lookSeconds);
  $effect(() => {
    hidden = false;
    const timer = setTimeout(() => (hidden = isReading(kind)), lookSeconds * 1000);
    return () => clearTimeout(timer);
  });
  onDestroy(() => player.go(0));

  function onanswer(answer: number): void {
    if (!asking) return;
    given = answer;
    onresult(right, seconds());
    if (!isReading(kind)) player.go(kind === 'score' ? drill.link : player.end);
  }

  function point(event: MouseEvent & { currentTarget: Element }): void {
    const { column } = pointedAt(event.currentTarget, event);
    if (kind === 'trigger' && COLUMN_NUMBERS.includes(column)) onanswer(column);
  }

  const columnKeys = Object.fromEntries(
    COLUMN_NUMBERS.map((column) => [column, () => kind === 'trigger' && onanswer(column)])
  );
  const stepKeys = {
    ...player.hotkeys,
    ArrowLeft: () => player.back(),
    ArrowRight: () => player.forward(),
    Enter: () => onnext()
  };
</script>

<Page
  title={t.drills[kind]}
  hasHeading
  hotkeys={asking ? columnKeys : stepKeys}
  keyHelp={[
    [['1–6'], t.drills.trigger],
    [['Enter'], t.next]
  ]}
/>
<Workbench reserve={70}>
  {#snippet brief()}
    <Brief title={t.drills[kind]} back={backTo('drills')}>
      {#snippet aside()}<span class="caption">{tally}</span>{/snippet}
      <p>{t.questions[kind](drill.link)}</p>
    </Brief>
  {/snippet}
  {#snippet rail()}
    {#if !asking}
      <p class={['note', right ? 'good' : 'warn']} role="status">
        {t[right ? 'right' : 'wrong'](
          kind === 'trigger' ? t.column([...new Set(drill.answers)].sort()) : figure(drill.answers[0])
        )}
        {#if !right}{t.given(figure(given!))}{/if}
      </p>
      {#if narrow.current && !isReading(kind)}<p class="note">
          {kind === 'score' ? formulaText(link) : `${figure(chain.score)} ÷ ${chain.rate}`}
        </p>{/if}
      <button class="primary" onclick={onnext} {@attach focus}>
        {t.next}
      </button>
    {/if}
  {/snippet}
  {#snippet board()}
    <div role="presentation" onclick={point}>
      <ChainBoard {player} start={field} end={kind === 'ojama' ? field : undefined} {marks} />
      {#if asking && !hidden && isReading(kind)}{#key lookSeconds}<div
            class="countdown"
            style:animation-duration="{lookSeconds}s"
          ></div>{/key}{/if}
      {#if asking && hidden}<BoardBanner title={t.hidden} />{/if}
    </div>
  {/snippet}
  {#snippet controls()}
    {#if !asking}
      <Transport {player} />
    {:else if kind === 'trigger'}
      <div class="even">
        {#each COLUMN_NUMBERS as column (column)}
          <button class="icon" aria-label={t.column([column])} onclick={() => onanswer(column)}>
            {column}
          </button>
        {/each}
      </div>
    {:else}
      <AnswerBox {onanswer} />
    {/if}
  {/snippet}
  {#snippet panel()}
    <div class="card stack scrolls">
      {#if asking}{@render options()}{:else}<ScorePanel {player} />{/if}
    </div>
  {/snippet}
</Workbench>

<style>
  .countdown {
    position: absolute;
    top: 0;
    right: 0;
    left: 7%;
    height: 6px;
    border-radius: 3px;
    background: var(--accent);
    transform-origin: left;
    animation: run-out linear both;
  }
  @keyframes run-out {
    to {
      transform: scaleX(0);
    }
  }
</style>
