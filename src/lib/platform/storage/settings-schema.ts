import * as v from 'valibot';
import { DEFAULT_RATE, MARGIN_START } from '$lib/engine/scoring/ojama.ts';
import { MAX_MATCH_SECONDS, MAX_RATE } from '$lib/engine/rules.ts';
import { DEFAULT_HANDLING } from '$lib/game/input.ts';
import { ACTIONS, DEFAULT_BINDINGS, type Action, type Binding } from '../input/bindings.ts';

export const SPEEDS = [0.5, 1, 2, 4] as const;

export const LOOK_SECONDS = [2, 5, 10, 30] as const;

export const MOST_WINS = 30;

const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
const Frames = wholeNumber(1, 60);
/** One or two frames, each as x,y,width,height. */
const VIDEO_FRAMES = /^(\d+(\.\d+)?,){3}\d+(\.\d+)?( (\d+(\.\d+)?,){3}\d+(\.\d+)?)?$/;
const BindingSchema = v.object({ keys: v.tuple([v.string(), v.string()]), pad: v.number() });
const BindingsSchema = v.object(
  Object.fromEntries(ACTIONS.map((action) => [action, v.fallback(BindingSchema, DEFAULT_BINDINGS[action])]))
) as v.GenericSchema as v.GenericSchema<Record<Action, Binding>>;

/** Version 1. A missing or damaged value falls back alone, so new settings need no migration. */
export const SettingsSchema = v.object({
  version: v.fallback(v.literal(1), 1),
  language: v.fallback(v.picklist(['auto', 'en', 'ja']), 'auto'),
  theme: v.fallback(v.picklist(['auto', 'light', 'dark']), 'auto'),
  speed: v.fallback(v.picklist(SPEEDS), 1),
  linkNumbers: v.fallback(v.boolean(), true),
  everyNumber: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), true),
  realTime: v.fallback(v.boolean(), false),
  coach: v.fallback(v.boolean(), true),
  triggerMap: v.fallback(v.boolean(), true),
  strength: v.fallback(v.picklist(['quick', 'normal', 'deep']), 'normal'),
  style: v.fallback(v.picklist(['gtr', 'stairs', 'sandwich', 'natural', 'free']), 'gtr'),
  /** What `?form=` holds. While there is one, the coach aims at it in place of `style`. */
  coachForm: v.fallback(v.string(), ''),
  formGuide: v.fallback(v.boolean(), true),
  drillSize: v.fallback(v.picklist(['short', 'medium', 'long']), 'short'),
  lookSeconds: v.fallback(v.picklist(LOOK_SECONDS), 5),
  onePressQuickTurn: v.fallback(v.boolean(), DEFAULT_HANDLING.onePressQuickTurn),
  repeatDelay: v.fallback(Frames, DEFAULT_HANDLING.repeatDelay),
  repeatEvery: v.fallback(Frames, DEFAULT_HANDLING.repeatEvery),
  turnButtons: v.fallback(v.picklist(['right', 'left']), 'right'),
  opponent: v.fallback(v.picklist(['beginner', 'casual', 'club', 'expert', 'coach', 'friend']), 'beginner'),
  character: v.fallback(v.picklist(['balanced', 'builder', 'harasser', 'rusher']), 'balanced'),
  firstTo: v.fallback(wholeNumber(1, MOST_WINS), 1),
  matchColours: v.fallback(v.picklist([3, 4, 5]), 4),
  startRate: v.fallback(wholeNumber(1, MAX_RATE), DEFAULT_RATE),
  marginStart: v.fallback(wholeNumber(0, MAX_MATCH_SECONDS), MARGIN_START),
  bindings: v.fallback(BindingsSchema, DEFAULT_BINDINGS),
  /** By a gamepad's `id`, then by action. */
  pads: v.fallback(v.record(v.string(), v.record(v.string(), v.string())), {}),
  /** By a video's size, such as 1280x720. As text, so that one frame is not filled up from two earlier ones. */
  videoFrames: v.fallback(v.record(v.string(), v.pipe(v.string(), v.regex(VIDEO_FRAMES))), {})
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** `value`, with the members that only `other` has, at any depth. A gamepad that `value` lacks was reset, and stays out. */
export function filledFrom<T>(value: T, other: unknown): T {
  if (!isObject(value) || !isObject(other) || Array.isArray(value) !== Array.isArray(other)) return value;
  const members = Object.keys({ ...value, ...other }).map((name) => [
    name,
    Object.hasOwn(value, name) ? filledFrom(value[name], name === 'pads' ? {} : other[name]) : other[name]
  ]);
  return Object.assign(Array.isArray(value) ? [] : {}, Object.fromEntries(members));
}

/** Members that this release does not know are carried along. */
export function parseSettings(stored: unknown): Settings {
  const parsed = v.safeParse(SettingsSchema, stored);
  return parsed.success ? filledFrom(parsed.output, stored) : v.parse(SettingsSchema, {});
}

function survives(stored: unknown, parsed: unknown): boolean {
  if (!isObject(stored) || !isObject(parsed)) return stored === parsed;
  return Object.keys(stored).every((name) => survives(stored[name], parsed[name]));
}

/** Whether parsing keeps every value that is there. */
export const areSettingsWhole = (stored: unknown): boolean => survives(stored, parseSettings(stored));
