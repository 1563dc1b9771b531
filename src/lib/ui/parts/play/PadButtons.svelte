<script lang="ts">
  import Down from '@lucide/svelte/icons/arrow-down-to-line';
  import Left from '@lucide/svelte/icons/arrow-left';
  import Right from '@lucide/svelte/icons/arrow-right';
  import TurnLeft from '@lucide/svelte/icons/rotate-ccw';
  import TurnRight from '@lucide/svelte/icons/rotate-cw';
  import { onDestroy } from 'svelte';
  import type { Button } from '$lib/game/input.ts';
  import type { Controller } from '$lib/platform/input/controller.ts';
  import { takeSwipes } from '$lib/platform/input/swipes.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { t } from './text.ts';
  import { keysOf } from './key-help.ts';

  interface Props {
    controller: Controller;
    labelled?: boolean;
    /** On an upright phone it stands at the foot of the screen, so notices go to the top. */
    atFoot?: boolean;
  }
  const { controller, labelled, atFoot }: Props = $props();
  const ICONS = { left: Left, right: Right, down: Down, turnLeft: TurnLeft, turnRight: TurnRight };
  const order: Button[] = $derived(
    settings.turnButtons === 'right'
      ? ['left', 'right', 'down', 'turnLeft', 'turnRight']
      : ['turnLeft', 'turnRight', 'down', 'left', 'right']
  );

  const isKeyboardClick = (event: MouseEvent): boolean =>
    event.detail === 0 && !(event as PointerEvent).pointerType;

  function hold(event: PointerEvent, button: Button): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    controller.press(button, `screen ${button}`);
  }

  // A drop that ends a try takes the pad away before it is let go.
  onDestroy(() => order.forEach((button) => controller.release(`screen ${button}`)));
</script>

<div data-at-foot={atFoot} class="even night" {@attach takeSwipes()}>
  {#each order as button (button)}
    {const Icon = $derived(ICONS[button])}
    <button
      class={['icon', { primary: button === 'down' }]}
      aria-label={t.actions[button]}
      title="{t.actions[button]} ({keysOf(button).join(', ')})"
      onpointerdown={(event) => hold(event, button)}
      onlostpointercapture={() => controller.release(`screen ${button}`)}
      onclick={(event) => isKeyboardClick(event) && controller.tap(button)}
      oncontextmenu={(event) => event.preventDefault()}
    >
      <Icon />{#if labelled}<span>{t.actions[button]}</span>{/if}
    </button>
  {/each}
</div>

<style>
  button {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    height: 3.2rem;
    border: 0;
    border-radius: 16px;
    touch-action: none;
    user-select: none;
  }
  button:not(.primary) {
    box-shadow: inset 0 -3px #1a1547;
  }
  button :global(svg) {
    width: 1.5rem;
    height: 1.5rem;
    stroke-width: 2.6;
  }
  span {
    font-size: 12px;
    line-height: 1.2;
    white-space: nowrap;
  }
  button:active {
    translate: 0 2px;
  }
  @media (max-width: 899px) {
    button {
      height: 54px;
    }
  }
  @media (max-width: 339px) {
    span {
      display: none;
    }
  }
</style>
