import { flushSync } from 'svelte';
import { describe, expect, test, vi } from 'vitest';
import { resolveChain } from '$lib/engine/chain.ts';
import { DEFAULT_RULES } from '$lib/engine/rules.ts';
import { paletteOf } from '$lib/engine/sequence.ts';
import { restoreStudy, storeStudy } from '$lib/formats/own/stored.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
import { Editor } from '$lib/state/study/editor.svelte.ts';
import { Notices } from '$lib/state/notices.svelte.ts';
import { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
import { Playback } from '$lib/state/play/playback.svelte.ts';
import { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
import { Session } from '$lib/state/play/session.svelte.ts';
import { EXAMPLES } from '$lib/study/examples.ts';
import { ROOT } from '$lib/study/tree.ts';
import { at, board, columns, drawn, moveTo, valueOf } from '../support/boards.ts';
import { mounted } from '../support/runes.svelte.ts';
import { fakeServices, heard, opened } from '../support/services.ts';

const READY = { field: board('RRR..B'), queue: ['RG', 'YY'] };

describe('ChainPlayer', () => {
  const chain = resolveChain(EXAMPLES.long, DEFAULT_RULES);
  const newPlayer = () => new ChainPlayer(() => chain, { speed: 1 });

  test('commits a step at once, and stays within the chain', () => {
    const player = newPlayer();
    player.back();
    player.forward();
    player.forward();
    expect(player.step).toBe(2);
    vi.runAllTimers();
    expect(player.shown(EXAMPLES.long)).toBe(chain.links[1].before);
    player.go(99);
    expect(player.step).toBe(chain.links.length + 1);
    expect(player.shown(EXAMPLES.long)).toBe(chain.field);
  });

  test('plays to the end, starts again from there, and pauses after the link in view', () => {
    const player = newPlayer();
    player.toggle();
    vi.runAllTimers();
    expect(player).toMatchObject({ step: chain.links.length + 1, playing: false, scene: null });
    player.toggle();
    player.toggle();
    vi.runAllTimers();
    expect(player.step).toBe(1);
  });
});

describe('Editor', () => {
  test('paints, inserts and deletes in the start field', () => {
    const editor = new Editor(opened({ field: board('G.....') }), { speed: 1 });
    editor.apply(1);
    editor.tool = 'insert';
    editor.apply(0, 'B');
    expect(drawn(editor.field)).toBe('G...../BR....');
    editor.tool = 'delete';
    editor.apply(0);
    editor.pick('Y');
    editor.apply(2);
    expect([drawn(editor.open.side.field), editor.open.tree]).toEqual(['GRY...', []]);
  });

  test('paints on what a chain has left, as an edit after its move', () => {
    const editor = new Editor(opened(READY), { speed: 1 });
    editor.open.play(moveTo('4u'));
    editor.apply(0, 'Y');
    expect(drawn(editor.field)).toBe('Y..G.B');
    expect(editor.open.tree[1]).toMatchObject({ parent: 1, move: { cells: [{ index: 0, cell: 'Y' }] } });
  });

  test('stops its animation at an undo', () => {
    const editor = new Editor(opened(READY), { speed: 1 });
    editor.connect();
    editor.apply(3);
    editor.player.toggle();
    expect(editor.player.playing).toBe(true);
    editor.open.undo();
    expect(editor.player).toMatchObject({ playing: false, scene: null });
  });
});

describe('Session', () => {
  test('steers and drops a pair; a drop during its chain only skips the chain', () => {
    const session = new Session(opened(READY), fakeServices());
    session.press('right');
    expect(session.forecast.glow).toHaveLength(4);
    session.press('down');
    expect(session.atRest).toBe(false);
    session.press('down');
    expect([session.atRest, session.pair, drawn(session.position.field)]).toEqual([true, 'YY', '...G.B']);
  });

  test('takes a move back without losing it', () => {
    const session = new Session(opened(READY), fakeServices());
    session.press('down');
    session.undo();
    expect(session.pair).toBe('RG');
    session.redo();
    expect(session.turns).toMatchObject([{ pair: 'RG' }]);
  });

  test('brings the pair only as far as it can get, and deals none to a choked field', () => {
    const tower = 'O'.repeat(13);
    const session = new Session(opened({ field: columns(['', '', '', '', tower]) }), fakeServices());
    session.pointAt(6);
    expect(session.pose.column).toBe(4);
    expect(new Session(opened({ field: columns(['', '', tower]) }), fakeServices()).pair).toBeUndefined();
  });
});

describe('Sandbox', () => {
  function sandboxWith(settings) {
    const services = fakeServices(settings);
    const open = opened({ title: 'Mine', deal: { seed: 9, colours: 3 } });
    const sandbox = new Sandbox(open, services);
    sandbox.connect();
    return { services, open, sandbox };
  }

  test('new pairs always bring the colours of the field', () => {
    const open = opened({ field: board('RGBY..') });
    const sandbox = new Sandbox(open, fakeServices());
    for (let round = 0; round < 10; round++) {
      sandbox.deal();
      expect(paletteOf(open.side.deal.seed)).toEqual(['R', 'G', 'B', 'Y']);
    }
  });

  test('new pairs make another study of a played game, keep its words, and can be undone', () => {
    const { open, sandbox } = sandboxWith();
    const deals = heard(sandbox, 'dealt');
    const { identity } = open;
    sandbox.controller.tap('deal');
    expect(open.identity).toBe(identity);
    sandbox.place(at('1u'));
    sandbox.dropOjama(7);
    const played = open.copy;
    sandbox.controller.tap('deal');
    expect(open.chapter).toMatchObject({ title: 'Mine', tree: [], sides: [{ deal: { colours: 3 } }] });
    expect([open.identity.id === identity.id, deals.length]).toEqual([false, 1]);
    open.undo();
    expect(open.copy).toEqual(played);
  });

  test.each([
    ['a written queue', { queue: ['RG', 'BB'], goal: { kind: 'clear', colour: 'all' } }, undefined],
    ['a painted field', { field: board('RG....') }, board('......')]
  ])('new pairs do not write over %s, though no move was made', (_, parts, field) => {
    const open = opened(parts);
    const sandbox = new Sandbox(open, fakeServices());
    const { identity, study } = open;
    const kept = [];
    sandbox.on({ dealing: () => kept.push(open.study) });
    sandbox.deal({}, field);
    sandbox.deal({}, field);
    expect(open.identity.id).not.toBe(identity.id);
    expect(kept).toEqual([study]);
  });

  test('in real time a locked pair becomes a timed move, and a hidden tab stops the clock', () => {
    const { services, open, sandbox } = sandboxWith({ realTime: true });
    sandbox.controller.tap('pause');
    sandbox.controller.press('down', 'key');
    services.frames(120);
    expect(open.tree[0].move).toMatchObject({ placement: at('3u'), timed: { rate: 70 } });
    expect(services.sounds.land).toHaveBeenCalledTimes(open.tree.length);
    services.hide();
    services.frames(120);
    expect([sandbox.realTime.running, open.seconds]).toEqual([false, 2]);
    sandbox.go(ROOT);
    expect(open.seconds).toBe(0);
  });

  const reloaded = ({ identity, ...viewed }) =>
    new OpenStudy({ identity, ...valueOf(restoreStudy(storeStudy(viewed))) });

  test('the clock follows undo and redo, after a reload too', () => {
    const { services, open, sandbox } = sandboxWith({ realTime: true });
    sandbox.realTime.resume();
    const appeared = [0];
    while (appeared.length < 4) {
      services.frames(1);
      if (sandbox.session.atRest && open.position.moves === appeared.length) appeared.push(open.seconds);
    }
    expect(appeared[1]).toBeGreaterThan(3);
    for (const played of [sandbox, new Sandbox(reloaded(open.copy), services)]) {
      const clocks = ['undo', 'undo', 'undo', 'redo', 'redo', 'redo'].map((action) => {
        played.controller.tap(action);
        return played.open.seconds;
      });
      expect(clocks).toEqual([2, 1, 0, 1, 2, 3].map((moves) => appeared[moves]));
    }
    open.go(1);
    new Sandbox(open, services).connect();
    expect(open.seconds).toBe(appeared[1]);
  });

  test('a reload before a fork keeps the branch in view', () => {
    const { open, sandbox } = sandboxWith();
    for (const move of ['1u', '2u']) sandbox.place(at(move));
    sandbox.undo();
    for (const move of ['5u', '6u']) sandbox.place(at(move));
    sandbox.go(ROOT);
    expect(reloaded(open.copy).line.map(({ move }) => move.placement)).toEqual(['1u', '5u', '6u'].map(at));
  });

  test('playback runs from the start to the end, changes nothing, and stops at a press', () => {
    const { services, open, sandbox } = sandboxWith();
    for (const move of ['1u', '3u', '6u']) sandbox.place(at(move));
    const { tree } = open;
    let covered = false;
    const playback = mounted(() => new Playback(sandbox, { ...services, isCovered: () => covered }));
    const step = () => {
      flushSync();
      vi.runOnlyPendingTimers();
      return open.position.moves;
    };
    playback.toggle();
    expect([step(), step(), step(), step(), playback.playing]).toEqual([1, 2, 3, 3, false]);
    playback.toggle();
    step();
    sandbox.controller.tap('turnLeft');
    expect([step(), playback.playing, open.tree === tree]).toEqual([1, false, true]);
    playback.toggle();
    sandbox.go(ROOT);
    expect([step(), playback.playing]).toEqual([0, false]);
    playback.toggle();
    covered = true;
    expect([step(), playback.playing]).toEqual([0, false]);
  });

  test('an undo forgets the pair in the air', () => {
    const { services, open, sandbox } = sandboxWith({ realTime: true });
    sandbox.place(at('1u'));
    sandbox.realTime.resume();
    services.frames(30);
    open.undo();
    services.frames(600);
    expect([sandbox.realTime.running, open.tree]).toEqual([false, []]);
  });
});

test('a held key repeats, but a tap does not because the page stalled', () => {
  const onpress = vi.fn();
  const controller = new Controller({ repeatDelay: 6, repeatEvery: 3 }, onpress);
  controller.press('left', 'key');
  vi.setSystemTime(Date.now() + 300);
  vi.advanceTimersByTime(100);
  expect(onpress).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(100);
  expect(onpress).toHaveBeenCalledTimes(3);
});

test('a notice fades unless it is a problem, and only its own withdrawal closes it', () => {
  const notices = new Notices();
  const saved = { text: 'Saved' };
  notices.show(saved);
  vi.runAllTimers();
  expect(notices.current).toBeNull();
  notices.show(saved);
  notices.problem('Full');
  notices.withdraw(saved);
  vi.runAllTimers();
  expect(notices.current.text).toBe('Full');
  notices.withdraw(notices.current);
  expect(notices.current).toBeNull();
});
