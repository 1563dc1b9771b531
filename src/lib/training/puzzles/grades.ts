/** A grade is its number of pairs. `builtFrom` is how many pairs its whole chain takes. */
export const GRADES = {
  1: { builtFrom: [5, 11], mostSolutions: 2 },
  2: { builtFrom: [6, 12], mostSolutions: 2 },
  3: { builtFrom: [8, 14], mostSolutions: 3 },
  4: { builtFrom: [10, 16], mostSolutions: 4 },
  5: { builtFrom: [12, 18], mostSolutions: 5 }
} as const;

export type Grade = keyof typeof GRADES;
export const ALL_GRADES: readonly Grade[] = [1, 2, 3, 4, 5];

/** `day` is YYYY-MM-DD. Everyone gets the same puzzle, and it grows harder from Monday to Sunday. */
export function dailyRecipe(day: string, weekday: number): { seed: number; grade: Grade } {
  return { seed: Number(day.replaceAll('-', '')), grade: ([5, 2, 2, 3, 3, 4, 4] as const)[weekday] };
}
