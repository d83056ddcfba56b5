import { describe, expect, it } from 'vitest';
import { MINI_LEVEL, miniLevel } from '../../../tests/support/miniLevel';
import { command, knowing, knowingCount, run, start, ticksLater } from '../../../tests/support/play';
import { viewHud } from '../view/hud';
import { someoneNear } from './crowd';

const atFork = (options, level) => run(start(level, options), 'up 6');
const states = (journey) =>
  Object.fromEntries(viewHud(journey).sign.rows[0].tokens.map(({ text, state }) => [text, state]));

describe('a sign', () => {
  it('shows only while the party stands still on it', () => {
    expect(viewHud(atFork()).sign.rows.map(({ arrow }) => arrow)).toEqual(['left', 'right']);
    const passing = ticksLater(run(start(), 'up 5'), 12, { held: 'up' }).journey;
    expect(viewHud(ticksLater(passing, 1, { held: 'left' }).journey).sign).toBeUndefined();
    expect(run(start(), 'right 4').scene.signs).toEqual({});
  });

  it('never shows where it leads', () => {
    expect(JSON.stringify(viewHud(atFork()))).not.toMatch(/leads|inner/);
  });

  it('reads differently as knowledge grows', () => {
    expect(states(atFork())).toMatchObject({ 番線: 'unknown', 方面: 'unknown', のりば: 'unknown', 1: 'symbol' });
    expect(states(atFork({ knowledge: knowing('番線') }))).toMatchObject({
      番線: 'known',
      方面: 'unknown',
      のりば: 'unknown',
    });
    expect(states(atFork({ knowledge: knowing('トイレ', 'バス', 'きっぷ') }))).toMatchObject({
      番線: 'unknown',
      のりば: 'soundable',
    });
  });

  it('never marks a name in Latin letters as something to learn', () => {
    const [fork, gate] = MINI_LEVEL.legs[0].signs;
    const journey = atFork({}, miniLevel({}, { signs: [{ ...fork, rows: [{ ja: 'JR線' }] }, gate] }));
    expect(states(journey)).toEqual({ JR: 'symbol', 線: 'unknown' });
    expect(viewHud(journey).sign.guessable).toEqual(['線']);
  });

  it('gives away no meaning of an unknown word without an English line', () => {
    const [row] = viewHud(atFork({ difficulty: 5 })).sign.rows;
    expect(JSON.stringify(row)).not.toMatch(/bansen|shibuya|toward/i);
  });

  it('shows the goal in Japanese from language level 1, and readings from level 2', () => {
    const shown = (words) => {
      const knowledge = knowing('番線', ...knowingCount(words - 1).known);
      const { goal, sign } = viewHud(atFork({ knowledge }));
      return [goal.inJapanese, sign.rows[0].tokens.find(({ text }) => text === '番線').showsReading];
    };
    expect([3, 4, 7, 8].map(shown)).toEqual([
      [false, false],
      [true, false],
      [true, false],
      [true, true],
    ]);
  });

  it('has an English line 100, 60, 30, 10 and 0 % of the time by difficulty, whatever the seed', () => {
    // With the toilet, the kiosk and two platforms, these make 30 things to read.
    const [leg] = MINI_LEVEL.legs;
    const extra = [10, 11].flatMap((y) =>
      Array.from({ length: 12 }, (_, i) => ({ at: [i + 1, y], rows: [{ ja: '改札' }] })),
    );
    const map = leg.map.map((row, y) => (y === 10 || y === 11 ? '#SSSSSSSSSSSS...#' : row));
    const level = miniLevel({}, { map, signs: [...leg.signs, ...extra] });
    const english = (difficulty, seed) => [...start(level, { difficulty, seed }).scene.site.inEnglish];
    expect([1, 2, 3, 4, 5].map((difficulty) => english(difficulty, 1).length)).toEqual([30, 18, 9, 3, 0]);
    expect(english(3, 2)).toEqual(english(3, 1));
  });
});

describe('reading at a stop', () => {
  it('gives each unknown word a 35 % chance of one progress', () => {
    const level = miniLevel();
    let gained = 0;
    const stops = 1000;
    for (let i = 0; i < stops; i++) {
      const { progress } = run(start({ ...level, id: `mini-${i}` }), 'up 6').scene.knowledge;
      gained += Object.values(progress).reduce((sum, value) => sum + value, 0);
    }
    // The sign has seven words and names.
    expect(Math.abs(gained / stops / 7 - 0.35)).toBeLessThan(0.015);
  });

  it('is seeded by level, sign and visit, so that neither the seed nor lingering changes it', () => {
    const { knowledge } = atFork({ seed: 1 }).scene;
    expect(run(atFork({ seed: 2 }), 'wait 20').scene.knowledge).toEqual(knowledge);
    expect(run(atFork(), 'down; up; '.repeat(20)).scene.knowledge.known).toContain('方面');
  });

  it('counts on a platform too', () => {
    expect(run(start(), 'goto 3,6; left; left').scene.signs['platform:inner'].stops).toBe(1);
  });
});

describe('asking', () => {
  const secondsToAsk = (words) => {
    const before = atFork({ knowledge: knowingCount(words) });
    return (run(before, 'help').scene.tick - before.scene.tick) / 60;
  };

  it('takes 6 s at language level 0, falling to 2 s at 5', () => {
    expect([0, 4, 12, 20].map(secondsToAsk)).toEqual([6, 5.2, 3.6, 2]);
  });

  it('reveals the whole sign and teaches its first unknown word', () => {
    const { journey, events } = ticksLater(atFork({ difficulty: 2, knowledge: knowing('番線') }), 360, {
      commands: [{ kind: 'ask' }],
    });
    expect(events).toMatchObject([{ kind: 'learned', word: { ja: '方面' } }]);
    expect(states(journey)).toMatchObject({ 方面: 'known', 渋谷: 'explained', のりば: 'explained' });
    expect(run(journey, 'help').scene.knowledge.known).toEqual(['番線', '方面']);
  });

  it('is cancelled by walking', () => {
    const asking = ticksLater(atFork(), 300, { commands: [{ kind: 'ask' }] }).journey;
    const { scene } = run(asking, 'down; up; wait 6');
    expect([scene.knowledge.known, scene.tally.asks]).toEqual([[], 0]);
  });

  it('says so when the party walks off, by a step or with a key held', () => {
    const asking = command(atFork(), { kind: 'ask' });
    for (const intent of [{ held: 'down' }, { commands: [{ kind: 'step', direction: 'down' }] }])
      expect(ticksLater(asking, 5, intent).events).toMatchObject([{ kind: 'refused', reason: 'walkedOff' }]);
  });

  it.each(['guess', 'act'])('is not lost to a press of %s', (kind) => {
    const { journey, events } = ticksLater(command(atFork(), { kind: 'ask' }), 1, { commands: [{ kind }] });
    expect(events).toMatchObject([{ kind: 'refused', reason: 'stillAsking' }]);
    expect(run(journey, 'wait 6').scene.tally.asks).toBe(1);
  });

  it('needs someone near from difficulty 3', () => {
    const alone = (difficulty) => {
      let journey = atFork({ difficulty });
      while (someoneNear(journey.scene)) journey = run(journey, 'wait 1');
      return ticksLater(journey, 1, { commands: [{ kind: 'ask' }] });
    };
    expect(alone(2).journey.scene.activity.kind).toBe('asking');
    expect(alone(3).events).toMatchObject([{ kind: 'refused', reason: 'nobodyNear' }]);
  });

  it('costs the reading bonus from difficulty 3', () => {
    const bonus = (difficulty, help) =>
      run(start(undefined, { difficulty }), `goto 15,9; ${help}; goto 3,6; waittrain; act`).outcome.score.parts.reading;
    expect([bonus(2, 'help'), bonus(3, ''), bonus(3, 'help')]).toEqual([300, 300, 0]);
  });
});

describe('guessing', () => {
  const pick = (journey, word) => command(journey, { kind: 'guess', word });
  const wrongOption = (journey) => viewHud(journey).guess.options.find(({ ja }) => ja !== '方面').ja;
  const answer = (journey, word) => command(journey, { kind: 'answer', word }, { kind: 'stopGuessing' });

  it('offers four different meanings while the clock stands still', () => {
    const thinking = pick(atFork(), '方面');
    expect(new Set(viewHud(thinking).guess.options).size).toBe(4);
    expect(ticksLater(thinking, 600, { held: 'left' }).journey.scene).toBe(thinking.scene);
  });

  it('teaches a word at once on a right first try', () => {
    expect(answer(pick(atFork(), '方面'), '方面').scene.knowledge.known).toEqual(['方面']);
  });

  it('gives +2 on a later try, once a sign', () => {
    const before = atFork({ knowledge: { ...knowing(), tried: ['方面'], progress: { 方面: -5 } } });
    const after = answer(pick(before, '方面'), '方面');
    expect(after.scene.knowledge.progress.方面 - before.scene.knowledge.progress.方面).toBe(2);
    expect(viewHud(after).sign.guessable).not.toContain('方面');
  });

  it('when wrong, costs seconds, shows the meaning and allows no new try at that sign', () => {
    const thinking = pick(atFork(), '方面');
    const flustered = answer(thinking, wrongOption(thinking));
    expect(states(flustered).方面).toBe('explained');
    expect(ticksLater(flustered, 170, { held: 'down' }).journey.scene.tally.steps).toBe(6);
    const again = ticksLater(run(flustered, 'wait 3; down; up'), 1, { commands: [{ kind: 'guess', word: '番線' }] });
    expect(again.events).toMatchObject([{ kind: 'refused', reason: 'noMoreGuesses' }]);
  });

  it('cannot dodge the cost of a wrong answer by picking or answering again', () => {
    const thinking = pick(atFork(), '方面');
    const wrong = command(thinking, { kind: 'answer', word: wrongOption(thinking) });
    expect(answer(pick(wrong, '番線'), '方面').scene).toMatchObject({
      activity: { kind: 'flustered' },
      knowledge: { known: [] },
    });
  });
});
