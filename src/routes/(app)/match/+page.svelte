<script lang="ts">
  import { showOpenStudy } from '$lib/ui/app/study-page.ts';
  import MatchPage from '$lib/ui/pages/match/MatchPage.svelte';

  showOpenStudy('match');
</script>

<MatchPage />
