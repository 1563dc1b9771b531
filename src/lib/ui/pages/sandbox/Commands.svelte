<script lang="ts">
  import Review from '@lucide/svelte/icons/chart-line';
  import Hint from '@lucide/svelte/icons/lightbulb';
  import Pause from '@lucide/svelte/icons/pause';
  import Redo from '@lucide/svelte/icons/step-forward';
  import Deal from '@lucide/svelte/icons/shuffle';
  import Retry from '@lucide/svelte/icons/skip-back';
  import Undo from '@lucide/svelte/icons/step-back';
  import type { Component } from 'svelte';
  import type { Action } from '$lib/platform/input/bindings.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { ROOT } from '$lib/study/tree.ts';
  import ActionButton from '$lib/ui/parts/play/ActionButton.svelte';
  import type { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
  import { t } from './text.ts';

  const { sandbox, onreview }: { sandbox: Sandbox; onreview: () => void } = $props();
  const { session, realTime, controller } = $derived(sandbox);
  const commands: [Action, Component, disabled?: boolean][] = $derived([
    ['undo', Undo, session.node === ROOT],
    realTime.running ? ['pause', Pause] : ['redo', Redo, !session.following],
    ['retry', Retry],
    ['deal', Deal],
    ['hint', Hint, !settings.coach || !session.pair]
  ]);
</script>

<div class="commands">
  {#each commands as [action, icon, disabled] (action)}<ActionButton
      {controller}
      {action}
      {icon}
      {disabled}
    />{/each}
  <button title={t.reviewHint} disabled={!settings.coach || !session.open.tree.length} onclick={onreview}>
    <Review />{t.review}
  </button>
</div>
