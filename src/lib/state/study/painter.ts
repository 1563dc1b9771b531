import type { Cell, Field } from '$lib/engine/field.ts';
import type { Pen } from './pen.svelte.ts';
import type { Selection } from './selection.svelte.ts';

export type Tool = 'paint' | 'insert' | 'delete' | 'select';

/** What paints and marks one field: the editor, or one side of a match. */
export interface Painter {
  readonly field: Field;
  readonly brush: Cell;
  readonly tool: Tool;
  /** The field is being marked, not painted. */
  readonly marking: boolean;
  readonly pen: Pen | undefined;
  readonly selection?: Selection;
  pick(brush: Cell): void;
  setField(field: Field, gesture?: unknown): void;
  /** Uses the chosen tool on a cell. */
  apply(index: number): void;
}
