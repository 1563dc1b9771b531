<script lang="ts">
  import Stethoscope from '@lucide/svelte/icons/stethoscope';
  import { withTrigger } from '$lib/search/triggers.ts';
  import { makeStudy } from '$lib/study/study.ts';
  import { openIn } from '$lib/ui/parts/common/handover.ts';
  import type { Sandbox } from '$lib/state/sandbox.svelte.ts';
  import type { Coach } from '$lib/state/coach.svelte.ts';
  import CoachPanel from '$lib/ui/parts/coach/CoachPanel.svelte';
  import { t } from '$lib/ui/parts/coach/text.ts';

  const { sandbox, coach }: { sandbox: Sandbox; coach: Coach } = $props();
  const { session } = $derived(sandbox);
  const { field, carried, allClearHeld } = $derived(session.position);
  const best = $derived(coach.map.answer?.triggers[0]);
  /** The chain that has just been fired, or else the best one available. */
  const patient = $derived(session.player.last ? session.landed : best && withTrigger(field, best));

  function onwatch(): void {
    sandbox.setMode(false);
    coach.watching = !coach.watching;
  }
</script>

<CoachPanel
  {coach}
  rules={{ ...session.replay.setup.rules, carried, allClearHeld }}
  onplay={(placement) => sandbox.place(placement)}
  {onwatch}
>
  <button disabled={!patient} onclick={() => openIn('editor', makeStudy({ field: patient }), 'coach')}>
    <Stethoscope />{t.examine}
  </button>
</CoachPanel>
