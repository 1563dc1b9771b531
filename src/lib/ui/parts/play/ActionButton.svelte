<script lang="ts">
  import type { Component } from 'svelte';
  import type { Action } from '$lib/platform/input/bindings.ts';
  import type { Controller } from '$lib/platform/input/controller.ts';
  import { t } from './text.ts';
  import { keysOf } from './key-help.ts';

  interface Props {
    controller: Controller;
    action: Action;
    icon: Component;
    disabled?: boolean;
    label?: string;
  }
  const { controller, action, icon: Icon, disabled, label }: Props = $props();
</script>

<button
  {disabled}
  title="{t.actions[action]} ({keysOf(action).join(', ')})"
  onclick={() => controller.tap(action)}
>
  <Icon />{label ?? t.actions[action]}
</button>
