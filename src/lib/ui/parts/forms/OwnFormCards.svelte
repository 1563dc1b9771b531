<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import { ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
  import type { Family } from '$lib/reading/forms.ts';
  import { MAX_FORM_NAME } from '$lib/training/forms/form-text.ts';
  import { pictureOf } from '$lib/training/forms/plans.ts';
  import { drillPath } from '$lib/ui/app/routes.ts';
  import { words } from '$lib/ui/app/text.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import LinkCards from '../figures/LinkCards.svelte';
  import NamingDialog from '../library/NamingDialog.svelte';
  import { t as libraryText } from '../library/text.ts';
  import { removeForm, renameForm } from './commands.ts';
  import ShareForm from './ShareForm.svelte';
  import { t } from './text.ts';
  import { nameOf } from './wording.ts';

  const { linesOf }: { linesOf?: (family: Family) => string[] } = $props();
  let renaming: Family | undefined = $state.raw();
  const cards = $derived(
    ownForms.list.map((family) => ({
      family,
      href: drillPath(family.text),
      title: nameOf(family),
      field: pictureOf(family),
      lines: linesOf?.(family) ?? []
    }))
  );

  async function rename(name: string): Promise<void> {
    if (renaming && name) await renameForm(renaming, name);
    renaming = undefined;
  }

  /** The next card takes this one's place, and a double click must not delete that too. */
  function remove(event: MouseEvent, family: Family): void {
    ignoreSecondClick(event);
    void removeForm(family);
  }
</script>

{#if cards.length}
  <LinkCards {cards}>
    {#snippet actions({ family })}
      <ShareForm {family} />
      <IconButton
        icon={Pencil}
        label={libraryText.rename}
        class="quiet"
        onclick={() => (renaming = family)}
      />
      <IconButton
        icon={Trash}
        label={libraryText.delete}
        class="quiet"
        onclick={(event) => remove(event, family)}
      />
    {/snippet}
  </LinkCards>
{/if}
{#if ownForms.unreadable}<p class="note warn">{t.unreadable(ownForms.unreadable)}</p>{/if}
{#if renaming}
  <NamingDialog
    heading={libraryText.rename}
    title={nameOf(renaming)}
    longest={MAX_FORM_NAME}
    onsubmit={rename}
    onclose={() => (renaming = undefined)}
  >
    <button class="primary">{words.save}</button>
  </NamingDialog>
{/if}
