<script lang="ts">
  import { page } from '$app/state';
  import { kitText } from '$lib/ui/kit/text.ts';
  import { t } from '$lib/ui/parts/shell/text.ts';
</script>

<h1 class="note warn">{page.status === 404 ? t.notFound : kitText.loadFailed}</h1>
