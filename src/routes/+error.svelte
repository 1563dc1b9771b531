<script lang="ts">
  import { page } from '$app/state';
  import { words } from '$lib/ui/parts/common/text.ts';
  import { t } from '$lib/ui/parts/shell/text.ts';
</script>

<h1 class="note warn">{page.status === 404 ? t.notFound : words.loadFailed}</h1>
