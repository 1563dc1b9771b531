<script lang="ts">
  import { translations } from '$lib/platform/language/i18n.ts';
  import { MAX_AIMED_GROUPS, MAX_SOLVER_PAIRS, SearchError } from '$lib/search/kernel/limits.ts';
  import { kitText } from '$lib/ui/kit/text.ts';
  import { words } from './text.ts';

  interface Props {
    search: { waiting: boolean; progress: number; error: unknown };
    onstop?: () => void;
  }
  const { search, onstop }: Props = $props();

  const t = translations(
    {
      searching: 'Searching',
      retry: 'Reload and try again',
      noSimd:
        'The coach and the solver are off: they need WebAssembly SIMD, which this browser lacks or has disabled. The rest of the app works.',
      notCompiled: 'The coach and the solver could not start. This site’s host may forbid WebAssembly.',
      unsupportedCells:
        'The search knows colours, ojama and hard ojama. This field has point puyos, suns, iron or walls.',
      tooManyPairs: `The solver takes at most ${MAX_SOLVER_PAIRS} pairs.`,
      popSize: 'Hints, the review and the solver need a pop size of 4, and this study has another.',
      formTooLarge: `This form is too large for the search, which aims at ${MAX_AIMED_GROUPS} groups at most.`,
      noGoal: 'A puzzle needs a goal.'
    },
    {
      searching: '探索中',
      retry: '再読み込みして試す',
      noSimd:
        'このブラウザでは WebAssembly SIMD が使えないため、コーチとソルバーは動きません。ほかの機能は使えます。',
      notCompiled:
        'コーチとソルバーを起動できません。このサイトの配信元が WebAssembly を禁止している可能性があります。',
      unsupportedCells:
        '探索できるのは色ぷよ・おじゃまぷよ・固ぷよだけです。このフィールドには得点ぷよ・太陽ぷよ・鉄ぷよ・壁のどれかがあります。',
      tooManyPairs: `ソルバーが扱えるのは${MAX_SOLVER_PAIRS}手までです。`,
      popSize: 'ヒント・振り返り・ソルバーは4個消しでのみ使えます。この譜は消える個数が違います。',
      formTooLarge: `この形は大きすぎて探索できません。目指せるのは${MAX_AIMED_GROUPS}グループまでです。`,
      noGoal: 'なぞぷよにはクリア条件が必要です。'
    }
  );
</script>

{#if search.error}
  <p class="note warn" role="status">
    {search.error instanceof SearchError ? t[search.error.code] : kitText.loadFailed}
  </p>
  <!-- A worker keeps the policy that it was loaded under. -->
  {#if search.error instanceof SearchError && search.error.code === 'notCompiled'}
    <button onclick={() => location.reload()}>{t.retry}</button>
  {/if}
{:else if search.waiting}
  <div class="row">
    <progress class="grow" value={search.progress} aria-label={t.searching}></progress>
    {#if onstop}<button onclick={onstop}>{words.stop}</button>{/if}
  </div>
{/if}

<style>
  /* A quick search ends before its bar is seen. */
  div {
    animation: wait 200ms steps(1);
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
