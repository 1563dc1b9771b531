import { readHash, writeUrl } from '../../formats/own/url.ts';
import { newStudy } from '../../study/view.ts';
import { isScenario, type Scenario } from './scenario.ts';

/** Progress knows a scenario by its content, so that it can be replayed wherever it came from. It is the hash of its URL. */
export function scenarioId(scenario: Scenario): string {
  const url = writeUrl(newStudy([{ ...scenario, title: '', note: '' }]), '');
  if (!url.ok) throw new RangeError(url.error.message);
  return url.value.slice(1);
}

/** The scenario that an id spells out, if it is one that this release can set. */
export function scenarioOfId(id: string): Scenario | undefined {
  const read = readHash(id);
  return read.ok ? read.value.study.chapters.find(isScenario) : undefined;
}
