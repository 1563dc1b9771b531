<script lang="ts">
  import { EXAMPLES, type ExampleName } from '$lib/study/examples.ts';
  import { miniExample } from '$lib/study/mini-example.ts';
  import { makeChapter } from '$lib/study/study.ts';
  import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { t } from './text.ts';
  import { panelText } from './panel-text.ts';

  const { onopen }: { onopen: (study: ViewedStudy) => void } = $props();
  const names = Object.keys(EXAMPLES) as ExampleName[];
</script>

<section>
  <h2 class="caption">{panelText.examples}</h2>
  {#each names as name (name)}
    <button
      class="icon"
      onclick={() => onopen(newStudy([makeChapter({ field: EXAMPLES[name], title: t.exampleNames[name] })]))}
    >
      {t.exampleNames[name]}
    </button>
  {/each}
  <button class="wide" onclick={() => onopen(newStudy([miniExample(t.exampleNames.mini)]))}>
    {t.exampleNames.mini}
  </button>
  <Lazy load={() => import('./GuideExample.svelte')} props={{ onopen }} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 5px;
  }
  h2 {
    grid-column: 1 / -1;
  }
  button {
    grid-column: span 2;
  }
  .wide {
    grid-column: span 3;
  }
</style>
