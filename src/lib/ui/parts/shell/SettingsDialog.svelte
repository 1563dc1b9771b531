<script lang="ts">
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { updates } from '$lib/platform/updates.svelte.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import ControlSettings from '../play/ControlSettings.svelte';
  import { settingsText } from './settings-text.ts';
  import { t } from './text.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t.settings} {onclose}>
  {#if updates.ready}<p class="note setting">
      {t.updateReady}<button onclick={() => updates.apply()}>{t.update}</button>
    </p>{/if}
  <Choice
    label={settingsText.language}
    value={settings.language}
    options={['auto', 'en', 'ja'] as const}
    name={(code) => ({ auto: settingsText.autoLanguage, en: 'English', ja: '日本語' })[code]}
    onchange={(language) => changeSettings({ language })}
  />
  <Choice
    label={settingsText.theme}
    value={settings.theme}
    options={['auto', 'light', 'dark'] as const}
    name={(theme) => settingsText.themes[theme]}
    onchange={(theme) => changeSettings({ theme })}
  />
  <ControlSettings />
</Dialog>
