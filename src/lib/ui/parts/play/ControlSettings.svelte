<script lang="ts">
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import NumberField from '$lib/ui/kit/NumberField.svelte';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import BindingTable from './BindingTable.svelte';
  import { t } from './text.ts';
</script>

<Switch label={t.sound} checked={settings.sound} onchange={(sound) => changeSettings({ sound })} />
<h3>{t.controls}</h3>
<Switch
  label={t.onePress}
  checked={settings.onePressQuickTurn}
  onchange={(on) => changeSettings({ onePressQuickTurn: on })}
/>
<Choice
  label={t.buttonSide}
  value={settings.turnButtons}
  options={['right', 'left'] as const}
  name={(side) => t.sides[side]}
  onchange={(turnButtons) => changeSettings({ turnButtons })}
/>
{#each ['repeatDelay', 'repeatEvery'] as const as name (name)}
  <NumberField
    label={t[name]}
    value={settings[name]}
    min={1}
    max={60}
    onchange={(frames) => changeSettings({ [name]: frames })}
  />
{/each}
<BindingTable />
