<script lang="ts">
  import { openRecent } from '$lib/ui/app/opening.ts';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import { blankStudy } from '$lib/ui/app/study-page.ts';
  import { lastMatch } from '../versus/current.ts';
  import { chooseVideo } from '../video/choosing.ts';
  import { exampleMatch } from './example-match.ts';
  import { t } from './text.ts';
</script>

<!-- The ways to a match to study. -->
{#await lastMatch() then record}
  {#if record}<button onclick={() => openRecent(record)}>{t.lastMatch}</button>{/if}
{/await}
<button onclick={() => openIn('match', exampleMatch())}>{t.example}</button>
<button onclick={chooseVideo}>{t.readVideo}</button>
<button onclick={() => openIn('match', blankStudy('match'), 'setup')}>{t.setUp}</button>
