<script lang="ts">
  import type { Marks } from '$lib/board/marks.ts';
  import { isEmptyField } from '$lib/engine/field.ts';
  import type { Placement } from '$lib/engine/pair.ts';
  import { workIn } from '$lib/ui/parts/common/handover.ts';
  import type { Editor } from '$lib/state/editor.svelte.ts';
  import type { Coach } from '$lib/state/coach.svelte.ts';
  import CoachPanel from '$lib/ui/parts/coach/CoachPanel.svelte';
  import DoctorPanel from './DoctorPanel.svelte';
  import { t } from './doctor-text.ts';

  const { editor, coach, onmark }: { editor: Editor; coach: Coach; onmark: (marks?: Marks) => void } =
    $props();

  function onplay(placement: Placement): void {
    editor.open.play({ placement });
    workIn('sandbox', 'coach');
  }
</script>

<CoachPanel {coach} rules={editor.rules} {onplay}>
  {#snippet doctor()}
    {#if isEmptyField(editor.start)}
      <p class="muted">{t.paintFirst}</p>
    {:else}
      <DoctorPanel {editor} {onmark} />
    {/if}
  {/snippet}
</CoachPanel>
