<script lang="ts">
  import MatchPage from '$lib/ui/pages/match/MatchPage.svelte';
  import { exampleMatch } from '$lib/ui/parts/sides/example-match.ts';
  import StudyPage from '$lib/ui/parts/sides/StudyPage.svelte';
</script>

<StudyPage page="match" example={exampleMatch}><MatchPage /></StudyPage>
