<script lang="ts">
  import { untrack } from 'svelte';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import type { Skill } from '$lib/study/task.ts';
  import { standings } from '$lib/training/progress/progress.ts';
  import { BOOK } from '$lib/training/scenarios/book.ts';
  import { scenarioOfId } from '$lib/training/scenarios/scenario-id.ts';
  import ScenarioView from '../scenarios/ScenarioView.svelte';

  interface Props {
    title: string;
    skill: Skill;
    back: { href: string; label: string };
    next: { label: string; run: () => void };
  }
  const { skill, ...rest }: Props = $props();

  // It is chosen once, so that winning it does not put another in its place.
  const known = standings(progress.attempts, 'scenario');
  const wins = (id: string): number => known.get(id)?.successes ?? 0;
  const [{ id }] = untrack(() => BOOK[skill]).toSorted((a, b) => wins(a.id) - wins(b.id));
</script>

<!-- The easiest of the skill's scenarios that has been won least often. -->
<ScenarioView scenario={scenarioOfId(id)!} {...rest} />
