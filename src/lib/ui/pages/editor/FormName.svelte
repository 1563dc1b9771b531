<script lang="ts">
  import Drill from '@lucide/svelte/icons/chevron-right';
  import { language } from '$lib/platform/language/i18n.ts';
  import { drillOf } from '$lib/reading/forms.ts';
  import type { FoundForm } from '$lib/reading/read-field.ts';
  import { drillPath } from '$lib/ui/app/routes.ts';
  import { words } from '$lib/ui/app/text.ts';

  const { found, onpoint }: { found: FoundForm; onpoint: (cells?: number[]) => void } = $props();
  const point = (): void => onpoint(found.cells);
  const leave = (): void => onpoint();
</script>

<!-- It lights the form's puyos, and leads to its drill. -->
<a
  class="button quiet"
  href={drillPath(drillOf(found.form))}
  title={words.drillShape}
  onpointerenter={point}
  onpointerleave={leave}
  onfocus={point}
  onblur={leave}
>
  <span class="one-line">{found.form.name[language()]}</span><Drill />
</a>

<style>
  a {
    gap: 0;
    min-width: 0;
    max-width: 14em;
    min-height: 28px;
    padding: 0 3px 0 9px;
    border: 2px solid light-dark(#0a8f82, var(--outline));
    border-radius: 20px;
  }
  a :global(svg) {
    width: 1em;
    height: 1em;
  }
  @media (max-width: 899px), (max-height: 500px) {
    a {
      min-height: 24px;
      padding: 0 0 0 6px;
    }
  }
</style>
