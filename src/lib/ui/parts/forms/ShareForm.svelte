<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import type { Family } from '$lib/reading/forms.ts';
  import { drillPath } from '$lib/ui/app/routes.ts';
  import { words } from '$lib/ui/app/text.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { t } from './text.ts';
  import { nameOf } from './wording.ts';

  const { family }: { family: Family } = $props();
  let sharing = $state(false);
</script>

<IconButton icon={Share} label={words.share} class="quiet" onclick={() => (sharing = true)} />
{#if sharing}
  <Dialog title={words.share} onclose={() => (sharing = false)}>
    <p class="muted">{t.shareNote}</p>
    <Lazy
      load={() => import('../share/UrlBox.svelte')}
      props={{ url: location.origin + drillPath(family.text), title: nameOf(family) }}
    />
  </Dialog>
{/if}
