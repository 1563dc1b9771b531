<script lang="ts">
  import type { TurningPoint } from '$lib/search/review/round/turning-points.ts';
  import { t } from './text.ts';
  import { faultText } from './wording.ts';

  const { point }: { point: TurningPoint } = $props();
</script>

<!-- It takes the verdict's place, which is for best speed and may differ. On a phone the list is out of sight, too. -->
<p role="status"><b>{t.kinds[point.fault.kind]}</b> {faultText(point)}</p>

<style>
  p {
    min-height: 2.5rem;
    font-size: 0.9rem;
    line-height: 1.25;
  }
  b {
    margin-right: 0.3em;
    color: var(--accent);
  }
</style>
