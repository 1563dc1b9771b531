// What a chapter asks its reader to do.
import type { Placement } from '../engine/pair.ts';
import type { Goal } from '../engine/puzzle/goal.ts';
import type { Seat } from '../engine/seat.ts';

export const SKILLS = [
  'second-turn',
  'sub-chain',
  'harass',
  'answer',
  'dig',
  'extend',
  'second-chain',
  'finish',
  'all-clear'
] as const;
export type Skill = (typeof SKILLS)[number];

/** The aim of a scenario, in figures. Asking for at least 0 of something asks nothing. */
export type Objective =
  /** Have a main chain of `links` once any ojama has landed: one that turns at both walls, or has a 2-double beside it. */
  | { kind: 'hold'; links: number; shape?: 'secondTurn' | 'double' }
  /** Offset all but `left`, and keep a main chain of `links`. */
  | { kind: 'answer'; left: number; links: number }
  /** Land `ojama` in spite of the best reply, and keep a main chain of `links`. */
  | { kind: 'attack'; ojama: number; links: number }
  /** Fire a chain of this size before any ojama lands. */
  | { kind: 'fire'; ojama: number; links: number }
  /** Send a lethal amount in spite of the best reply, with at most `longest` links. */
  | { kind: 'finish'; longest: number };

/** In a match. Up to `from`, the main line is the lead-in. After it, the opponent's moves are its script. */
export interface ScenarioTask {
  kind: 'scenario';
  skill: Skill;
  seat: Seat;
  /** The instant at which the player takes over. */
  from: number;
  /** The most pairs that the player may place. */
  pairs: number;
  objective: Objective;
  /** A way that works, or none if none is known. */
  solution: readonly Placement[];
}

/** Find every move of the main line, or of one that is marked right. */
export interface MovesTask {
  kind: 'moves';
  /** Any moves that meet it are right too. */
  goal?: Goal;
}

export interface GoalTask {
  kind: 'goal';
  goal: Goal;
}

export interface BuildTask {
  kind: 'build';
  /** The most pairs that the reader may place. */
  pairs: number;
  /** A form is one of ours by its id, or the author's own, spelled out whole. */
  aim: { links: number } | { form: string };
}

export type SoloTask = MovesTask | GoalTask | BuildTask;
export type Task = SoloTask | ScenarioTask;

export const goalOf = ({ task }: { task?: Task }): Goal | undefined =>
  task && 'goal' in task ? task.goal : undefined;
