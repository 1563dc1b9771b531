<script lang="ts">
  import { tick } from 'svelte';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { describe } from '$lib/study/chapter-commands.ts';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import { t } from './text.ts';

  const { open }: { open: OpenStudy } = $props();
  const hasMoves = $derived(open.tree.some(({ move }) => move.kind === 'pair'));
  let hint: HTMLElement | undefined = $state();

  async function onchange(on: boolean): Promise<void> {
    open.run(describe({ task: on ? { kind: 'moves' } : undefined }));
    await tick();
    hint?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Switch label={t.question} checked={open.chapter.task?.kind === 'moves'} {onchange} />
{#if open.chapter.task?.kind === 'moves'}
  <p class={hasMoves ? 'muted' : 'note warn'} role="status" bind:this={hint}>
    {hasMoves ? t.questionHint : t.needsMoves}
  </p>
{/if}
