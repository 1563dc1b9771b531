export function report(measure: string, result: string, target: string = ''): void {
  console.log(`  ${measure.padEnd(50)}${result.padEnd(40)}${target && `target: ${target}`}`.trimEnd());
}

export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const ms = (value: number): string => `${value.toFixed(value < 1 ? 3 : 1)} ms`;
export const whole = (value: number): string => Math.round(value).toLocaleString('en');
