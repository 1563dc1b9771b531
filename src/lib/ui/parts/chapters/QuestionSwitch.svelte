<script lang="ts">
  import type { OpenStudy } from '$lib/state/open-study.svelte.ts';
  import { setQuestion } from '$lib/study/chapter-commands.ts';
  import Switch from '../common/Switch.svelte';
  import { t } from './text.ts';

  const { open }: { open: OpenStudy } = $props();
  const hasMoves = $derived(open.tree.some(({ move }) => 'placement' in move));
</script>

<Switch
  label={t.question}
  checked={Boolean(open.content.question)}
  onchange={(on) => open.run(setQuestion(on))}
/>
{#if open.content.question}
  <p class={hasMoves ? 'muted' : 'note warn'} role="status">{hasMoves ? t.questionHint : t.needsMoves}</p>
{/if}
