export const SCENARIO_GRADES = [1, 2, 3] as const;
export type ScenarioGrade = (typeof SCENARIO_GRADES)[number];
