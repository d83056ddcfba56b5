import { describe, expect, it } from 'vitest';
import { startJourney } from '../../src/core/journey/startJourney';
import { levelItinerary } from '../../src/core/journey/levelItinerary';
import { NO_KNOWLEDGE } from '../../src/core/language/knowledge';
import { viewHud } from '../../src/core/view/hud';
import { buyTicket, noteRide } from '../../src/core/wallet/wallet';
import { catalogue } from '../support/catalogue';
import { MINI_LEVEL, miniLevel, withTiles } from '../support/miniLevel';
import { command, run, start, ticksLater, tileOf, withScene } from '../support/play';
import { departuresFrom } from '../../src/core/network/departures';
import { legOn } from '../../src/bots/planRoute';

const FAMILY = { party: ['teen', 'kid'] };
const FOR_THE_FAMILY = { kind: 'fare', operator: 'jr', amount: 160, adults: 2, children: 1 };
const WIN = 'goto 3,6; waittrain; act';

const wallet = (journey) => journey.scene.wallet;
const holding = (journey, ...tickets) => withScene(journey, { wallet: tickets.reduce(buyTicket, wallet(journey)) });
const onPaper = (profile = {}, map = MINI_LEVEL.legs[0].map) =>
  start(miniLevel({ ...FAMILY, profile: { paperOnly: true, ...profile } }, { map }));
const walk = (journey, held) => ticksLater(journey, 50, { held });
const gateEvents = ({ events }) => events.filter(({ kind }) => kind !== 'troubled');

/** As if the party had come by train. Harajuku to Tamachi costs ¥253 by card and ¥260 on paper. */
function afterRide(journey, from = 'harajuku', to = 'tamachi', line = 'JY') {
  const runs = departuresFrom(catalogue.network, from, 'weekday').filter((each) => each.from.line === line);
  const legs = runs.flatMap((each) => legOn(each, to) ?? []);
  const ride = legs.sort((a, b) => a.minutes - b.minutes)[0];
  return withScene(journey, { wallet: noteRide(wallet(journey), [ride]) });
}

it('a top-up machine misses what the gate does: ¥155 by card less ¥87, though a ticket costs ¥160', () => {
  const journey = start(catalogue.levels.find(({ id }) => id === '003-harajuku'));
  const { at } = journey.scene.site.layout.machines.find(({ kind }) => kind === 'charger');
  expect(viewHud(run(journey, `goto ${at.x},${at.y}; act`)).machine.game.short).toBe(68);
});

describe('paper tickets', () => {
  it('are not wanted of a party with day passes', () => {
    const withPasses = start(miniLevel({ ...FAMILY, fare: 0, profile: { paperOnly: true } }));
    expect(tileOf(run(withPasses, 'up 4'))).toEqual([8, 11]);
  });

  it("cost an adult's fare for each adult and half for a child, and open the gate", () => {
    const bought = holding(onPaper(), FOR_THE_FAMILY);
    expect(wallet(bought)).toMatchObject({ cash: 3000 - 160 - 160 - 80, spent: 400 });
    const inside = run(bought, 'up 4');
    expect(tileOf(inside)).toEqual([8, 11]);
    expect(wallet(inside)).toMatchObject({ balance: 2000, tickets: [], passage: { paid: 160 } });
  });

  it.each([
    ['noTicket', []],
    ['wrongKind', [{ ...FOR_THE_FAMILY, kind: 'platform' }]],
    ['wrongOperator', [{ ...FOR_THE_FAMILY, operator: 'metro' }]],
    ['wrongParty', [{ ...FOR_THE_FAMILY, adults: 1, children: 2 }]],
    ['wrongParty', [{ ...FOR_THE_FAMILY, children: 0 }]],
    ['tooLittle', [{ ...FOR_THE_FAMILY, amount: 150 }]],
  ])('are refused for %s', (fault, tickets) => {
    const refused = walk(holding(onPaper(), ...tickets), 'up');
    expect(tileOf(refused.journey)).toEqual([8, 13]);
    expect(gateEvents(refused)).toMatchObject([{ kind: 'ticketRefused', fault }]);
    expect(wallet(refused.journey).tickets).toEqual(tickets);
  });

  it('can be bought apart for a party that was miscounted', () => {
    const apart = [
      { ...FOR_THE_FAMILY, children: 0 },
      { ...FOR_THE_FAMILY, adults: 0 },
    ];
    expect(tileOf(run(holding(onPaper(), ...apart), 'up 4'))).toEqual([8, 11]);
  });

  it('come back from an exit gate if they have been nowhere', () => {
    expect(wallet(run(holding(onPaper(), FOR_THE_FAMILY), 'up 4; down 2')).tickets).toEqual([FOR_THE_FAMILY]);
  });

  it('are held at the exit until the rest of the fare is paid for everyone', () => {
    const held = walk(afterRide(run(holding(onPaper(), FOR_THE_FAMILY), 'up 4')), 'down');
    expect(gateEvents(held)).toMatchObject([{ kind: 'fareDue', amount: 100 + 100 + 50 }]);
    const out = run(held.journey, 'act; down 2');
    expect(tileOf(out)).toEqual([8, 13]);
    expect(wallet(out)).toMatchObject({ cash: 3000 - 400 - 250, tickets: [], passage: undefined });
  });

  it.each([
    ['O', 'handedBack', [8, 11]],
    ['G', 'kept', [8, 13]],
  ])('after a ride, at the gate %s, are %s', (gate, ticket, endsAt) => {
    const bought = holding(onPaper({}, withTiles({ '8,12': gate })), { ...FOR_THE_FAMILY, amount: 260 });
    const out = ticksLater(afterRide(run(bought, 'up 4')), 30, {
      commands: [{ kind: 'walkTo', tile: { x: 8, y: 13 } }],
    });
    expect(gateEvents(out)).toMatchObject([{ kind: 'ticketPassed', ticket }]);
    expect(tileOf(run(out.journey, 'up 2'))).toEqual(endsAt);
  });
});

describe('after a transfer gate', () => {
  const ORANGE = withTiles({ '8,12': 'O' });

  it('tickets bought for the next train are used, and not paid for again at its end', () => {
    const out = run(afterRide(run(holding(onPaper({}, ORANGE), { ...FOR_THE_FAMILY, amount: 260 }), 'up 4')), 'down 2');
    const next = { ...FOR_THE_FAMILY, amount: 260 };
    const done = run(afterRide(run(holding(out, next), 'up 2')), 'down 2');
    expect(tileOf(done)).toEqual([8, 13]);
    expect(wallet(done)).toMatchObject({ cash: 3000 - 2 * 650, tickets: [] });
  });

  it('a card is told that its journey goes on, which no plain gate says', () => {
    const eventsAt = (map) => walk(afterRide(run(start(miniLevel({}, { map })), 'up 4')), 'down').events;
    expect(eventsAt(ORANGE)).toContainEqual(expect.objectContaining({ kind: 'transferred' }));
    expect(eventsAt(withTiles({})).map(({ kind }) => kind)).toEqual(['gatePassed']);
  });

  it('a card gets the discount between the Metro and Toei', () => {
    const inside = run(start(miniLevel({ fare: 178 }, { map: ORANGE })), 'up 4');
    const changed = run(afterRide(inside, 'ginza', 'shimbashi', 'G'), 'down 2; up 2');
    expect(wallet(run(afterRide(changed, 'shimbashi', 'daimon', 'A'), 'down 2')).balance).toBe(2000 - (178 + 178 - 70));
  });
});

describe('a machine', () => {
  const press = (journey, ...buttons) =>
    command(journey, ...buttons.map((button) => ({ kind: 'play', input: { kind: 'press', button } })));
  const LEAVE = { kind: 'play', input: { kind: 'cancel' } };
  const level = (profile) => miniLevel({ budget: 200, profile }, { map: withTiles({ '5,9': 'F' }) });
  const atAdjuster = (profile) =>
    press(run(afterRide(run(start(level(profile)), 'up 4')), 'goto 5,9; act'), 'のりこし精算機', 'card', '精算');

  it('takes just the sum that it shows', () => {
    const paying = atAdjuster({});
    expect(viewHud(paying).machine.game.figures[0].amount).toBe(60);
    expect(wallet(command(press(paying, 'money:1000'), LEAVE))).toMatchObject({ cash: 2940, balance: 100 });
  });

  it("ends the HUD's advice once something is paid, but not when it is left unused", () => {
    const held = walk(afterRide(run(start(level({})), 'up 4')), 'down').journey;
    const paying = press(run(held, 'goto 5,9; act'), 'のりこし精算機', 'card', '精算');
    expect(viewHud(command(paying, LEAVE)).wallet.needs).toBe('adjuster');
    expect(command(press(paying, 'money:1000'), LEAVE).scene.turnedBackAt).toBeUndefined();
  });

  it('takes nothing if the phone dies on its reader', () => {
    const paying = ticksLater(atAdjuster({ phone: 'always', batteryPercent: 5 }), 30 * 60).journey;
    expect(viewHud(paying).machine.game.page).toBe('pay');
    expect(wallet(command(press(paying, 'money:1000'), LEAVE))).toMatchObject({ cash: 3000, balance: 40 });
  });
});

describe('the card at an exit gate', () => {
  it('pays the rest of the fare by distance', () => {
    expect(wallet(run(afterRide(run(start(), 'up 4')), 'down 2')).balance).toBe(2000 - 253);
  });

  it('is sent to the fare adjustment machine when it is short', () => {
    const level = miniLevel({ budget: 200 }, { map: withTiles({ '5,9': 'F' }) });
    const held = walk(afterRide(run(start(level), 'up 4')), 'down');
    expect(held.events).toMatchObject([{ kind: 'cardShort', price: 93 }]);
    expect(viewHud(held.journey)).toMatchObject({ wallet: { needs: 'adjuster' }, prompt: undefined });
  });

  it('keeps its journey going through a transfer gate, and pays no second entry', () => {
    const level = miniLevel({}, { map: withTiles({ '8,12': 'O' }) });
    const back = run(afterRide(run(start(level), 'up 4')), 'down 2; up 2');
    expect(wallet(back)).toMatchObject({ balance: 2000 - 253, passage: { paid: 253 } });
  });
});

describe('the attendant', () => {
  it('takes cash where no machine can, and that is no loan', () => {
    const stopped = run(start(miniLevel({ budget: 10 })), 'up 3');
    expect(viewHud(stopped).prompt).toEqual({ kind: 'pay', amount: 150 });
    const won = run(stopped, `act; ${WIN}`);
    expect(wallet(won)).toMatchObject({ cash: 2850, balance: 0, lent: 0 });
    expect(won.outcome.score.parts.loans).toBe(0);
  });

  it('takes back wrong tickets, and lends only what is still missing for right ones', () => {
    const stopped = run(holding(onPaper({ cash: 300 }), { ...FOR_THE_FAMILY, adults: 1 }), 'up 3');
    expect(viewHud(stopped).prompt).toEqual({ kind: 'borrow', amount: 100 });
    expect(wallet(run(stopped, `act; ${WIN}`))).toMatchObject({ cash: 0, lent: 100, spent: 400 });
  });
});

describe('the phone', () => {
  const phoning = (profile = {}, seed = 1) => start(miniLevel({ profile: { phone: 'always', ...profile } }), { seed });

  it('makes the party faster while its battery lasts', () => {
    const ticksFor = (journey) => run(journey, 'right 7').scene.tick;
    expect(ticksFor(start()) / ticksFor(phoning())).toBeCloseTo(1.15, 1);
    expect(ticksFor(phoning({ batteryPercent: 0 }))).toBe(ticksFor(start()));
  });

  it("is the player's choice only where the profile says so", () => {
    const hasPhone = (phone, wants) =>
      wallet(
        startJourney(levelItinerary(catalogue, miniLevel({ profile: { phone } }), { seed: 1 }), NO_KNOWLEDGE, wants),
      ).phoneDiesAt !== undefined;
    expect(['never', 'choice', 'always'].map((phone) => [hasPhone(phone, false), hasPhone(phone, true)])).toEqual([
      [false, false],
      [false, true],
      [true, true],
    ]);
  });

  it('has to be scanned again at about one gate in four, pays once, and costs no star by it', () => {
    const passes = Array.from({ length: 200 }, (_, seed) => ticksLater(phoning({}, seed), 150, { held: 'up' }));
    const twice = passes.filter(({ events }) => events.some(({ kind }) => kind === 'rescan'));
    expect(twice.length / passes.length).toBeCloseTo(0.25, 1);
    expect(new Set(passes.map(({ journey }) => wallet(journey).balance))).toEqual(new Set([1840]));
    expect(twice[0].journey.scene.tally.allowed).toBe(90);
  });

  it('warns, dies, and then opens no gate', () => {
    const { journey, events } = ticksLater(phoning({ batteryPercent: 21 }), 90 * 60);
    expect(events.map(({ kind }) => kind)).toEqual(['batteryLow', 'batteryDead']);
    expect(viewHud(journey).wallet.battery).toBe(0);
    expect(walk(journey, 'up').events).toMatchObject([{ kind: 'ticketRefused', fault: 'noTicket' }]);
  });

  it('leaves the rest of the fare to be paid in cash if it dies on the way', () => {
    const inside = run(phoning({ batteryPercent: 2 }), 'up 4; wait 10');
    expect(walk(afterRide(inside), 'down').events).toMatchObject([{ kind: 'fareDue', amount: 100 }]);
  });
});

describe('a limited express', () => {
  const airport = catalogue.levels.find(({ id }) => id === '001-airport');
  const EXPRESS = { kind: 'express', operator: 'keisei', amount: 1300, adults: 3, children: 0 };
  function byTheSkyliner(profile, ...tickets) {
    const journey = holding(
      start({ ...airport, party: ['teen', 'gran'], profile: { cash: 6000, ...profile } }),
      ...tickets,
    );
    const { platform } = journey.scene.site.timetables.find(({ trains }) =>
      trains.every((train) => train.run?.surcharge),
    );
    const { x, y } = platform.doors[0].tile;
    return run(journey, `goto ${x},${y}; waittrain`);
  }

  it('takes an express ticket at its doors', () => {
    const aboard = run(byTheSkyliner({ expressTickets: true }, EXPRESS), 'act');
    expect(aboard.outcome.kind).toBe('won');
    expect(wallet(aboard)).toMatchObject({ cash: 6000 - 3900, tickets: [] });
  });

  it('is dearer from the guard', () => {
    const waiting = byTheSkyliner({ expressTickets: true });
    expect(viewHud(waiting).prompt).toEqual({ kind: 'guard', amount: 3900 + 900 });
    expect(run(waiting, 'act').outcome).toBeUndefined();
    expect(run(waiting, 'act; act').outcome.kind).toBe('won');
  });

  it('needs none on an easy level', () => {
    expect(viewHud(byTheSkyliner({})).prompt).toEqual({ kind: 'board' });
  });
});
