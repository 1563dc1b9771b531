<script lang="ts">
  import type { Snippet } from 'svelte';
  import { aspectOf } from '$lib/board/geometry.ts';

  interface Props {
    brief: Snippet;
    boards: Snippet;
    /** The pad, or a row of buttons with the class `ways` in its place. */
    controls: Snippet;
    /** Under the controls. */
    children?: Snippet;
  }
  const { brief, boards, controls, children }: Props = $props();
</script>

<!-- The frame of an exercise on two fields. -->
<div class="bench" style:--aspect={aspectOf(true)}>
  <div class="screen">
    <div class="brief">{@render brief()}</div>
    <div class="cabinet night">{@render boards()}</div>
    <div class="controls">{@render controls()}</div>
  </div>
  <div class="more stack">{@render children?.()}</div>
</div>

<style>
  .bench {
    --gap: 12px;
    --inset: 8px;
    --middle: 6.5rem;
    --tall: calc(min(100dvh, 1080px) - var(--header) - 2 * var(--gap));
    --board: min((var(--tall) - 2 * var(--inset) - 2.3rem) * var(--aspect), 25vw);
    display: grid;
    grid-template:
      'cabinet brief' auto
      'cabinet controls' auto
      'cabinet more' 1fr
      / calc(2 * var(--board) + var(--middle) + 2 * var(--inset)) minmax(0, 32rem);
    justify-content: center;
    gap: var(--gap) calc(1.5 * var(--gap));
    padding: var(--gap);
  }
  .screen {
    display: contents;
  }
  .brief {
    grid-area: brief;
  }
  .cabinet {
    grid-area: cabinet;
    align-self: start;
    padding: var(--inset);
    border-radius: 24px;
    background: var(--cabinet);
  }
  .controls {
    grid-area: controls;
  }
  .more {
    grid-area: more;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .bench {
      --gap: 4px;
      --inset: 2px;
      --middle: 64px;
      --board: min((100svh - var(--header) - 32px) * var(--aspect), 21vw);
    }
    .cabinet {
      border-radius: 16px;
    }
  }
  /* The pad lies under the thumb, and what is seldom needed scrolls above it. */
  @media (max-height: 500px) and (orientation: landscape) {
    .bench {
      grid-template-areas: 'cabinet brief' 'cabinet more' 'cabinet controls';
      grid-template-rows: auto minmax(0, 1fr) auto;
      height: calc(100svh - var(--header));
    }
    .more {
      overflow-y: auto;
    }
  }
  /* The brief, the fields and the pad share the screen, and the fields take what the others leave. */
  @media (max-width: 899px) and (orientation: portrait) {
    .bench {
      display: block;
      max-width: 640px;
      margin: auto;
      padding-bottom: 64px;
    }
    .screen {
      display: grid;
      grid-template:
        'brief' auto
        'cabinet' minmax(300px, 1fr)
        'controls' auto
        / minmax(0, 1fr);
      gap: var(--gap);
      height: calc(100svh - var(--header) - 2 * var(--gap));
      max-height: calc(58vw / var(--aspect) + 215px);
      min-height: min-content;
      margin-bottom: 12px;
    }
    .cabinet {
      align-self: stretch;
      container-type: size;
    }
  }
</style>
