<script lang="ts">
  import type { Field } from '$lib/engine/field.ts';
  import { formatField } from '$lib/formats/board-text.ts';
  import type { Study } from '$lib/study/study.ts';
  import Dialog from '../common/Dialog.svelte';
  import type { PageName } from '../common/routes.ts';
  import { words } from '../common/text.ts';
  import CopyButton from './CopyButton.svelte';
  import { t } from './text.ts';
  import UrlShare from './UrlShare.svelte';

  const { page, study, field, onclose }: { page: PageName; study: Study; field: Field; onclose: () => void } =
    $props();
  const text = $derived(formatField(field) || '......');
</script>

<Dialog title={words.share} {onclose}>
  <UrlShare {page} {study} />
  <textarea readonly rows="4" aria-label={t.boardText} value={text}></textarea>
  <CopyButton {text} label={t.copyText} />
</Dialog>
