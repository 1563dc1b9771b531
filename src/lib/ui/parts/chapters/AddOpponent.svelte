<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import StandardOnly from '../rules/StandardOnly.svelte';
  import { giveOpponent } from './sides.ts';
  import { t } from './text.ts';

  const { open }: { open: OpenStudy } = $props();
</script>

<StandardOnly feature="match">
  <div class="row"><button onclick={() => giveOpponent(open)}><Swords />{t.addOpponent}</button></div>
</StandardOnly>
