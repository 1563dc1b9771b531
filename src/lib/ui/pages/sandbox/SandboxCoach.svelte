<script lang="ts">
  import Stethoscope from '@lucide/svelte/icons/stethoscope';
  import { soloRate } from '$lib/game/solo.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { workIn } from '$lib/ui/app/navigation.ts';
  import type { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
  import type { Coach } from '$lib/state/play/coach.svelte.ts';
  import CoachPanel from '$lib/ui/parts/coach/CoachPanel.svelte';
  import { t } from '$lib/ui/parts/coach/text.ts';
  import TriggerTable from '$lib/ui/parts/coach/TriggerTable.svelte';
  import DrillShapeButton from '$lib/ui/parts/forms/DrillShapeButton.svelte';

  const { sandbox, coach }: { sandbox: Sandbox; coach: Coach } = $props();
  const { session } = $derived(sandbox);
  const rules = $derived.by(() => {
    const { carried, allClearHeld } = session.position;
    const own = { ...session.open.chapter.rules, carried, allClearHeld };
    return settings.realTime
      ? { ...own, rate: soloRate(own, session.open.seconds), matchSeconds: null }
      : own;
  });

  function onwatch(): void {
    sandbox.setMode(false);
    coach.watching = !coach.watching;
  }
</script>

<CoachPanel {coach} {rules} aim={session.pose} onplay={(placement) => sandbox.place(placement)} {onwatch}>
  {#if coach.sight && settings.triggerMap}<TriggerTable
      sight={coach.sight}
      map={coach.map.answer}
      {rules}
    />{/if}
  {#snippet actions()}
    <div class="even">
      <button onclick={() => workIn('editor', 'improve')}><Stethoscope />{t.examine}</button>
      <DrillShapeButton take={() => session.position.field} />
    </div>
  {/snippet}
</CoachPanel>
