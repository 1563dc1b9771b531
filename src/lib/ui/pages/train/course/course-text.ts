import { aChain, translations } from '$lib/platform/language/i18n.ts';
import { progress } from '$lib/platform/storage/progress.svelte.ts';
import { isRung, isSkill, skillStep, type SkillStep, type Stop } from '$lib/training/course/course.ts';
import type { SkillStop } from '$lib/training/course/skills/stops.ts';
import { skillNames } from '$lib/ui/parts/scenario/skill-names.ts';
import { inLanguage, trainPath } from '../paths.ts';

export const courseText = translations(
  {
    course: 'The course',
    practice: 'Practice',
    parts: {
      first: 'First chains',
      shapes: 'Stairs and sandwiches',
      gtr: 'GTR',
      long: 'Long chains',
      middle: 'The middle game',
      exchange: 'Winning the exchange'
    },
    skillSteps: {
      lesson: 'Lesson and scenarios',
      wins: (won: number, needed: number): string => `${won} of ${needed} scenarios won`,
      live: 'Now win one in real time'
    },
    build: (links: number): string => `Build ${aChain(links)}`,
    stage: (at: number, all: number): string => `Stage ${at} of ${all}`,
    stages: { plan: 'With the plan', warnings: 'Warnings only', alone: 'No help' },
    lesson: 'Lesson',
    upNext: 'Up next',
    promise: 'From a first pop to winning matches',
    continue: 'Continue',
    continueTo: (title: string): string => `Continue: ${title}`,
    count: (done: number, all: number): string => `${done} of ${all} done`,
    toGo: (left: number, skipped: number): string => `${skipped} skipped, ${left} to go`,
    skipped: 'Skipped',
    finished: 'You have finished the course',
    placement: 'Placement test',
    skipAhead: 'Can you chain already? Take the placement test',
    cards: {
      daily: 'The same for everyone',
      openings: 'The first four moves of a game',
      forms: 'Build the well-known shapes',
      puzzles: 'Find the chain in a few pairs',
      drills: 'Read a field at a glance',
      progress: 'See how far you have come'
    }
  },
  {
    course: 'コース',
    practice: '練習メニュー',
    parts: {
      first: 'はじめての連鎖',
      shapes: '階段と挟み込み',
      gtr: 'GTR',
      long: '大連鎖',
      middle: '中盤戦',
      exchange: '撃ち合い'
    },
    skillSteps: {
      lesson: 'レッスンと実戦問題',
      wins: (won, needed) => `実戦問題 ${needed}問中${won}問クリア`,
      live: 'あとはリアルタイムで1問'
    },
    build: (links) => `${links}連鎖を組む`,
    stage: (at, all) => `段階 ${at} / ${all}`,
    stages: { plan: 'お手本つき', warnings: '注意だけ', alone: 'ヒントなし' },
    lesson: 'レッスン',
    upNext: '次はこれ',
    promise: 'はじめての1連鎖から、対戦で勝てるまで',
    continue: 'つづける',
    continueTo: (title) => `次へ：${title}`,
    count: (done, all) => `${all}件中${done}件完了`,
    toGo: (left, skipped) => `${skipped}件スキップ・残り${left}件`,
    skipped: 'スキップ',
    finished: 'コースをすべて終えました',
    placement: '実力テスト',
    skipAhead: 'もう連鎖を組める人は実力テストへ',
    cards: {
      daily: 'みんな同じ問題',
      openings: '試合の最初の4手',
      forms: '定番の形を組む',
      puzzles: '数手で連鎖を見つける',
      drills: '形をひと目で読む',
      progress: '上達のあとを見る'
    }
  }
);

export function stopTitle(stop: Stop): string {
  if (isSkill(stop)) return skillNames[stop.skill];
  return isRung(stop) ? courseText.build(stop.links) : inLanguage(stop.title);
}

/** With no step, it is the skill's list of scenarios. */
export function skillPath({ id, skill }: SkillStop, step?: SkillStep): string {
  if (step === 'lesson') return trainPath({ lesson: id });
  return trainPath(step === 'wins' ? { skill } : { skill, [step ?? 'list']: '' });
}

/** Where Continue leads. */
export function stopPath(stop: Stop): string {
  if (isSkill(stop)) return skillPath(stop, skillStep(stop, progress));
  return trainPath(isRung(stop) ? { build: stop.links } : { lesson: stop.id });
}
