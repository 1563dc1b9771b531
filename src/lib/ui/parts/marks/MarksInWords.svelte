<script lang="ts">
  import { columnOf, rowOf } from '$lib/engine/field.ts';
  import type { Drawing } from '$lib/engine/mark.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { t } from './text.ts';

  const { drawings }: { drawings: readonly Drawing[] } = $props();
  const place = (index: number): string => words.cellAt(columnOf(index), rowOf(index));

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
