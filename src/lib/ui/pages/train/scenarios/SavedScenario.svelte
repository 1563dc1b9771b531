<script lang="ts">
  import { scenarioOfId } from '$lib/training/scenarios/scenario-id.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { skillNames } from '$lib/ui/parts/scenario/skill-names.ts';
  import { backTo } from '../paths.ts';
  import ScenarioView from './ScenarioView.svelte';
  import { t } from './text.ts';

  const { id, live }: { id: string; live: boolean } = $props();
  const scenario = $derived(scenarioOfId(id));
  const back = $derived(backTo('progress'));
</script>

{#if scenario}
  <ScenarioView title={skillNames[scenario.task.skill]} {scenario} {back} {live} />
{:else}
  <Interlude title={t.saved} {back}><p>{t.unreadable}</p></Interlude>
{/if}
