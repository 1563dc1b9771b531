<script lang="ts">
  import { STANDARD_GRID, type Grid } from '$lib/engine/grid.ts';
  import type { Drawing } from '$lib/engine/mark.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { t } from './text.ts';

  const { drawings, grid = STANDARD_GRID }: { drawings: readonly Drawing[]; grid?: Grid } = $props();
  const place = (index: number): string => words.cellAt(grid.columnOf(index), grid.rowOf(index));

  function describe(drawing: Drawing): string {
    const colour = drawing.kind === 'ghost' ? words.cells[drawing.cell] : t.inks[drawing.ink];
    const kind = t.kinds[drawing.kind] + (drawing.kind === 'letter' ? ` ${drawing.letter}` : '');
    return t.mark(
      colour,
      kind,
      place(drawing.index),
      drawing.kind === 'arrow' ? place(drawing.to) : undefined
    );
  }
</script>

<span data-testid="marks-in-words">{t.marks}{drawings.map(describe).join('')}</span>
