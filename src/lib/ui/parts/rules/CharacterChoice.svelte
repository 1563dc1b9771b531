<script lang="ts">
  import { FEVER_CHARACTERS } from '$lib/engine/scoring/characters.ts';
  import type { FeverScoring } from '$lib/engine/scoring/scoring.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import { names } from './name-text.ts';
  import { t } from './text.ts';

  const { scoring, onchange }: { scoring: FeverScoring; onchange: (scoring: FeverScoring) => void } =
    $props();
</script>

<Choice
  label={t.character}
  value={scoring.character}
  options={[...FEVER_CHARACTERS.keys()]}
  name={names.character}
  onchange={(character) => onchange({ ...scoring, character })}
/>
<Choice
  label={t.mode}
  value={scoring.mode}
  options={['normal', 'fever'] as const}
  name={(mode) => names.modes[mode]}
  onchange={(mode) => onchange({ ...scoring, mode })}
/>
