<script lang="ts">
  import type { Size } from '$lib/engine/size.ts';
  import type { Problem } from '$lib/formats/result.ts';
  import { refusalOf } from './refusal.ts';

  interface Props {
    problem: Problem;
    /** What was refused, and the size at which it was read. */
    text: string;
    size: Size;
    onsize: (size: Size) => void;
  }
  const { problem, text, size, onsize }: Props = $props();
  const { said, offer } = $derived(refusalOf(problem, text, size));
</script>

<p class="note warn" role="alert">{said}</p>
{#if offer}<button type="button" onclick={() => onsize(offer.size)}>{offer.label}</button>{/if}
