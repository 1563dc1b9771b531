<script lang="ts">
  import Book from '@lucide/svelte/icons/book-open';
  import { OPENINGS } from '$lib/engine/openings.ts';
  import { bookLines } from '$lib/training/forms/openings.ts';
  import { trainPath } from '../paths.ts';
  import PracticeCards from './PracticeCards.svelte';
  import { t } from './text.ts';
</script>

<div class="row">
  <p class="muted grow">{t.openingsHelp}</p>
  <a class="button" href={trainPath({ book: '' })}><Book />{t.book}</a>
</div>
<PracticeCards
  cards={OPENINGS.map((item) => ({ kind: 'opening', item, title: item, field: bookLines(item)[0][1].field }))}
/>
