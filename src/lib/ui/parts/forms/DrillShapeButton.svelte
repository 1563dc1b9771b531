<script lang="ts">
  import Blocks from '@lucide/svelte/icons/blocks';
  import type { Field } from '$lib/engine/field.ts';
  import { words } from '$lib/ui/app/text.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';

  interface Props {
    /** Asked once, as the button is pressed. With no field, nothing opens. */
    take: () => Field | undefined;
    /** Shows the icon alone. */
    compact?: boolean;
  }
  const { take, compact }: Props = $props();
  let field: Field | undefined = $state.raw();
</script>

<button aria-label={words.drillShape} title={words.drillShape} onclick={() => (field = take())}>
  <Blocks />{compact ? '' : words.drillShape}
</button>
{#if field}
  <Lazy load={() => import('./ShapeDialog.svelte')} props={{ field, onclose: () => (field = undefined) }} />
{/if}
