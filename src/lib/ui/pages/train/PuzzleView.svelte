<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { puzzleId } from '$lib/training/puzzle-id.ts';
  import type { Study } from '$lib/study/study.ts';
  import { openIn } from '$lib/ui/parts/common/handover.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import Challenge from '$lib/ui/parts/puzzle/Challenge.svelte';
  import { goalText } from '$lib/ui/parts/puzzle/goal-text.ts';
  import ShareButton from '$lib/ui/parts/puzzle/ShareButton.svelte';
  import { t as puzzleText } from '$lib/ui/parts/puzzle/text.ts';
  import { backTo } from './paths.ts';

  const { title, study, next }: { title: string; study: Study; next?: { label: string; run: () => void } } =
    $props();
</script>

<Challenge
  {title}
  {study}
  {next}
  onresult={(result) => progress.record({ kind: 'puzzle', item: puzzleId(study), ...result })}
>
  {#snippet heading()}
    <Brief {title} back={backTo('puzzles')}><p><b>{goalText(study.goal!)}</b></p></Brief>
  {/snippet}
  {#if study.note}<p class="note">{study.note}</p>{/if}
  <div class="row">
    <ShareButton {study} />
    <button onclick={() => openIn('editor', study, 'puzzle')}><Pencil />{puzzleText.edit}</button>
    {#if next}<button onclick={next.run}>{next.label}</button>{/if}
  </div>
</Challenge>
