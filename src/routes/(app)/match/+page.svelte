<script lang="ts">
  import MatchPage from '$lib/ui/pages/match/MatchPage.svelte';
  import StudyPage from '$lib/ui/parts/sides/StudyPage.svelte';
</script>

<StudyPage page="match"><MatchPage /></StudyPage>
