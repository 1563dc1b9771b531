<script lang="ts">
  import { pointsOf } from '$lib/engine/chain.ts';
  import { soloRate } from '$lib/game/solo.ts';
  import { clockTime } from '$lib/platform/language/i18n.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import type { Session } from '$lib/state/play/session.svelte.ts';
  import Figures from '$lib/ui/parts/figures/Figures.svelte';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { t } from './text.ts';

  const { session }: { session: Session } = $props();
  const { player, open } = $derived(session);

  // The totals count up as the links pop.
  const toCome = $derived(player.chain.links.slice(player.step));
  const score = $derived(toCome.reduce((total, link) => total - pointsOf(link), session.position.score));
  const ojama = $derived(toCome.reduce((total, link) => total - link.ojama, session.position.ojama));
  const bestChain = $derived(
    toCome.length
      ? Math.max(session.turns.at(-2)?.after.bestChain ?? 0, player.step)
      : session.position.bestChain
  );
</script>

<Figures
  {score}
  items={[
    [words.ojama, ojama],
    narrow.current && settings.realTime
      ? [clockTime(open.seconds), `÷${soloRate(open.chapter.rules, open.seconds)}`]
      : [t.bestChain, bestChain]
  ]}
/>
