<script lang="ts">
  import Stethoscope from '@lucide/svelte/icons/stethoscope';
  import { withTrigger } from '$lib/search/triggers.ts';
  import { makeStudy } from '$lib/study/study.ts';
  import { openIn, workIn } from '$lib/ui/parts/common/handover.ts';
  import type { Sandbox } from '$lib/state/sandbox.svelte.ts';
  import type { Coach } from '$lib/state/coach.svelte.ts';
  import CoachPanel from '$lib/ui/parts/coach/CoachPanel.svelte';
  import { t } from '$lib/ui/parts/coach/text.ts';

  const { sandbox, coach }: { sandbox: Sandbox; coach: Coach } = $props();
  const { session } = $derived(sandbox);
  const { field, carried, allClearHeld } = $derived(session.position);

  /** The doctor sees the chain that has just been fired, or else the best one available. */
  function examine(): void {
    const best = coach.map.answer?.triggers[0];
    if (session.player.last || !best) workIn('editor', 'coach');
    else openIn('editor', makeStudy({ field: withTrigger(field, best) }), 'coach');
  }

  function onwatch(): void {
    sandbox.setMode(false);
    coach.watching = !coach.watching;
  }
</script>

<CoachPanel
  {coach}
  rules={{ ...session.open.replay.setup.rules, carried, allClearHeld }}
  onplay={(placement) => sandbox.place(placement)}
  {onwatch}
>
  <button onclick={examine}>
    <Stethoscope />{t.examine}
  </button>
</CoachPanel>
