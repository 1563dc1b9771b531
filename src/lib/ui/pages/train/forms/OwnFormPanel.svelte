<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { changeSettings } from '$lib/platform/storage/settings.svelte.ts';
  import type { Family } from '$lib/reading/forms.ts';
  import type { Layout } from '$lib/reading/layouts.ts';
  import { fitsSearch } from '$lib/search/coach/form-aim.ts';
  import { MAX_AIMED_GROUPS } from '$lib/search/kernel/limits.ts';
  import { makeChapter } from '$lib/study/study.ts';
  import { newStudy } from '$lib/study/view.ts';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import { differences } from '$lib/ui/parts/forms/letters.ts';
  import { t } from './text.ts';

  const { family, layout, seed }: { family: Family; layout: Layout; seed: number } = $props();
  const rules = $derived(
    differences(layout.differ).map((groups) => {
      const [first, ...others] = groups.map((group) => group + 1);
      return `${first} ≠ ${others.join(', ')}`;
    })
  );

  function askCoach(): void {
    changeSettings({ coach: true, coachForm: family.text });
    openIn('sandbox', newStudy([makeChapter({ deal: { seed, colours: 4 } })]), 'coach');
  }
</script>

<div class="card stack">
  <p class="row">
    {t.mustDiffer}{#each rules as rule (rule)}<b>{rule}</b>{/each}
  </p>
  {#if fitsSearch(family)}
    <button onclick={askCoach}><Lightbulb />{t.withCoach}</button>
  {:else}
    <p class="muted">{t.tooLarge(MAX_AIMED_GROUPS)}</p>
  {/if}
</div>

<style>
  .card {
    flex: none;
  }
  b {
    padding: 0 8px;
    border-radius: 99px;
    background: var(--raised);
  }
</style>
