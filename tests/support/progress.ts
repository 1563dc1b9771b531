import { ProgressLog } from '../../src/lib/training/progress/progress-log.ts';

/** The union of stored logs. */
export function logOf(...copies) {
  const log = new ProgressLog();
  for (const { attempts } of copies) log.add(attempts);
  return log;
}
