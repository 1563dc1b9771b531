// The types that programs both write and read, where they differ from the project's own.
import type { Rules as CompleteRules } from './engine/rules.ts';
import type { FlatChapter, FlatStudy } from './formats/own/flat-study.ts';

/**
 * Programs for release 1 leave out `popSize` and `scoring`, and those for release 2 read them without a check. Only `any`
 * may be both left out and read so. The rules that the package gives back always have both.
 */
export interface Rules extends Omit<CompleteRules, 'popSize' | 'scoring'> {
  /* eslint-disable @typescript-eslint/no-explicit-any */
  /** From 2 to 6, and 4 if left out. */
  popSize?: any;
  /** As `Chain['rules']['scoring']`, and Tsu's if left out. */
  scoring?: any;
  /* eslint-enable */
}

export interface Chapter extends Omit<FlatChapter, 'rules'> {
  rules: Rules;
}

export interface Study extends Chapter, Pick<FlatStudy, 'view' | 'name'> {
  /** The chapters after the first. */
  later?: readonly Chapter[];
}
