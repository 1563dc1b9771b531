<script lang="ts">
  import { tick } from 'svelte';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { setQuestion } from '$lib/study/chapter-commands.ts';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import { t } from './text.ts';

  const { open }: { open: OpenStudy } = $props();
  const hasMoves = $derived(open.tree.some(({ move }) => 'placement' in move));
  let hint: HTMLElement | undefined = $state();

  async function onchange(on: boolean): Promise<void> {
    open.run(setQuestion(on));
    await tick();
    hint?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Switch label={t.question} checked={Boolean(open.content.question)} {onchange} />
{#if open.content.question}
  <p class={hasMoves ? 'muted' : 'note warn'} role="status" bind:this={hint}>
    {hasMoves ? t.questionHint : t.needsMoves}
  </p>
{/if}
