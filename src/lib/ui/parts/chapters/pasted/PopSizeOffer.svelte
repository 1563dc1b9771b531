<script lang="ts">
  import type { Rules } from '$lib/engine/rules.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { t } from './text.ts';

  interface Props {
    /** What the board has if the offer is declined. */
    popSize: Rules['popSize'];
    onchoose: (popSize: Rules['popSize']) => void;
    onclose: () => void;
  }
  const { popSize, onchoose, onclose }: Props = $props();

  function choose(chosen: Rules['popSize']): void {
    onclose();
    onchoose(chosen);
  }
</script>

<Dialog title={t.howManyPop} {onclose}>
  <p>{t.megaPopsThree}</p>
  <div class="even">
    <button onclick={() => choose(popSize)}>{t.pops(popSize)}</button>
    <!-- svelte-ignore a11y_autofocus -->
    <button class="primary" onclick={() => choose(3)} autofocus>{t.pops(3)}</button>
  </div>
</Dialog>
