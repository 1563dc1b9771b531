<script lang="ts">
  import { figure } from '$lib/platform/language/i18n.ts';
  import { ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
  import OwnFormCards from '$lib/ui/parts/forms/OwnFormCards.svelte';
  import { t } from '$lib/ui/parts/forms/text.ts';
</script>

{#if ownForms.list.length || ownForms.unreadable}
  <details class="card" open>
    <summary>{t.yours} ({figure(ownForms.list.length)})</summary>
    <div class="stack scrolls"><OwnFormCards /></div>
  </details>
{/if}

<style>
  details {
    padding: 2px 8px;
  }
  /* The studies under it keep most of the page. */
  div {
    max-height: max(12rem, 24dvh);
    margin-bottom: 6px;
    padding: 3px;
  }
</style>
