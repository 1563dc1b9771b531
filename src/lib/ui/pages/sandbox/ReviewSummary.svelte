<script lang="ts">
  import { language } from '$lib/platform/language/i18n.ts';
  import { TOP_PLAYERS } from '$lib/search/review/game-summary.ts';
  import type { Review } from '$lib/search/review/review.ts';
  import { practiceFor } from '$lib/training/progress/practice.ts';
  import { t } from '$lib/ui/parts/coach/text.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';

  const { review }: { review: Review } = $props();
  const { splits, recovery, form } = $derived(review.habits);
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const rows = $derived([
    [t.habits.splits, percent(splits), percent(TOP_PLAYERS.splits)],
    [t.habits.recovery, percent(recovery), percent(TOP_PLAYERS.recovery)],
    [
      t.habits.form,
      form ? `${t.move(form.move)} (${form.name[language()]})` : t.noForm,
      t.move(TOP_PLAYERS.formMove)
    ]
  ]);
  const { topic, query } = $derived(practiceFor(review));
</script>

<table data-testid="habits">
  <thead>
    <tr><th scope="col">{t.summary}</th><th scope="col">{t.you}</th><th scope="col">{t.topPlayers}</th></tr>
  </thead>
  <tbody>
    {#each rows as [name, own, top] (name)}
      <tr><th scope="row">{name}</th><td>{own}</td><td>{top}</td></tr>
    {/each}
  </tbody>
</table>
<a class="button accent" href="{pagePath('train')}?{query}">{t.practise[topic]}</a>

<style>
  table {
    text-align: right;
  }
  th:first-child {
    text-align: left;
  }
  tbody th {
    font-weight: 500;
  }
  thead {
    border-bottom: 1px solid var(--line);
  }
  a {
    flex: none;
  }
</style>
