<script lang="ts">
  import Keep from '@lucide/svelte/icons/bookmark-plus';
  import { ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
  import type { Family } from '$lib/reading/forms.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import { keepForm } from '$lib/ui/parts/forms/commands.ts';
  import ShareForm from '$lib/ui/parts/forms/ShareForm.svelte';
  import { t } from './text.ts';

  const { family }: { family: Family } = $props();

  async function keep(): Promise<void> {
    await keepForm(family.text);
    if (ownForms.has(family.text)) notices.show({ text: t.kept });
  }
</script>

{#await ownForms.loaded then}
  {#if !ownForms.has(family.text)}<button class="accent" onclick={keep}><Keep />{t.keep}</button>{/if}
{/await}
<ShareForm {family} />
