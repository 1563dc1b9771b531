import { framePictures } from '../../src/lib/board/pictures/layout.ts';
import { svgOf } from '../../src/lib/board/pictures/svg.ts';
import { EMPTY_FIELD, type Cell, type Field } from '../../src/lib/engine/field.ts';
import { INKS, type Drawing } from '../../src/lib/engine/mark.ts';

const KINDS = [...'.RGBYPONHSIW'] as Cell[];

type Marker = (index: number) => Drawing[];

const MARKERS: Marker[] = [
  () => [],
  ...INKS.flatMap((ink): Marker[] => [
    ...(['ring', 'cross', 'shade'] as const).map((kind): Marker => (index) => [{ kind, index, ink }]),
    (index) => [{ kind: 'letter', index, ink, letter: 'W' }],
    (index) => [{ kind: 'arrow', index, ink, to: index + (index % 6 < 5 ? 1 : -1) }]
  ]),
  ...KINDS.slice(1).map((cell): Marker => (index) => [{ kind: 'ghost', index, cell }])
];

/** Pictures that between them hold every kind of cell under every mark, in every ink. `shift` moves them along. */
export function markedFields(cellSize: number, shift: number = 0): { field: Field; svg: string }[] {
  const count = Math.ceil((KINDS.length * MARKERS.length) / EMPTY_FIELD.length);
  return Array.from({ length: count }, (_, picture) => {
    const cases = EMPTY_FIELD.map((_, index) => shift + picture * EMPTY_FIELD.length + index);
    const field = cases.map((at) => KINDS[at % KINDS.length]);
    const drawings = cases.flatMap((at, index) =>
      MARKERS[Math.floor(at / KINDS.length) % MARKERS.length](index)
    );
    const look = { title: '', crop: false, measure: () => 0 };
    return { field, svg: svgOf(framePictures([{ field, drawings, caption: [] }], look)[0], cellSize) };
  });
}
