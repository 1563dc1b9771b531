<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import { t } from '../text.ts';

  interface Props {
    /** Of the side that the hint is for. */
    name: string;
    hinting: boolean;
    canHint: boolean;
    onclick: () => void;
  }
  const { name, hinting, canHint, onclick }: Props = $props();
  const label = $derived(t.hintFor(name));
</script>

<button aria-label={label} title={label} aria-pressed={hinting} disabled={!canHint && !hinting} {onclick}>
  <Lightbulb /><span>{playText.actions.hint}</span>
</button>

<style>
  button {
    flex: none;
    gap: 4px;
    padding: 0 10px;
  }
  @media (max-width: 899px), (max-height: 500px) {
    button {
      width: var(--control);
      padding: 0;
    }
    /* The hint's sentence needs the room. */
    span {
      display: none;
    }
  }
</style>
