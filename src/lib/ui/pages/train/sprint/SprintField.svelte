<script lang="ts">
  import type { Turn } from '$lib/engine/play.ts';
  import type { Player } from '$lib/game/player.ts';
  import { EMPTY_TRAY } from '$lib/game/tray.ts';
  import type { Controller } from '$lib/platform/input/controller.ts';
  import type { PairSpent } from '$lib/training/sprint/time-spent.ts';
  import SideView from '$lib/ui/parts/match/SideView.svelte';
  import { t } from './text.ts';

  interface Props {
    name: string;
    player: Player;
    controller?: Controller;
    /** Shown as it landed, in place of the game. */
    pair?: PairSpent;
    /** Under the field, in place of the number of pairs. */
    figure?: string;
  }
  const { name, player, controller, pair, figure }: Props = $props();

  function landed({ after, landing }: Turn): Player {
    const position = { ...after, field: landing.field, allClearHeld: false };
    return { ...player, position, falling: null, scenes: [] };
  }
  const shown = $derived(pair?.turn ? landed(pair.turn) : player);
  const marks = $derived(pair && { glow: pair.cells });
</script>

<SideView
  {name}
  side={{ player: shown, tray: EMPTY_TRAY, turns: [], events: [] }}
  {controller}
  {marks}
  figure={figure ?? t.pairs(shown.position.moves)}
/>
