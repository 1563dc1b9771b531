<script lang="ts">
  import { titleOf, type Study } from '$lib/study/study.ts';
  import { standingsOf, totalOf } from '$lib/training/tasks/results.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { t } from './text.ts';
  import { effortText } from './wording.ts';

  const { result, name }: { result: Study; name?: string } = $props();
  const standings = $derived(standingsOf(result));
  const total = $derived(totalOf(standings));
</script>

<div class="grow">
  <h1>{name ? `${name}: ` : ''}{t.solvedOf(total.solved, standings.length)}</h1>
  <p class="muted one-line">{effortText(total)} · {titleOf(result) || words.untitled}</p>
</div>

<style>
  div {
    flex-basis: 16rem;
    overflow-wrap: anywhere;
  }
</style>
