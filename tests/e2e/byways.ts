import { startJourney } from '../../src/core/journey/startJourney';
import { tripItinerary } from '../../src/core/journey/tripItinerary';
import { NO_KNOWLEDGE } from '../../src/core/language/knowledge';
import { headsOf } from '../../src/core/station/state';
import { NEWEST } from '../saves/support';
import { catalogue } from '../support/catalogue';
import { start } from '../support/play';
import { AT_BUS } from './bus';
import { goto, open, passUntil, platformOf, SAVE_KEY, siteOf, textsOf, toRightTrain } from './driver';
import { VETERAN } from './tour';

// Each of these runs at a `pace` of 0, and calls `look` as the tour does.

/** The quiz takes two taps in one place that come sooner than this for one. */
const DOUBLE_TAP_MS = 500;

function guide(page, lng, hands, look) {
  const ui = textsOf(lng, 'ui');
  const button = (name) => page.getByRole('button', { name }).last();
  const back = page.getByRole('button', { name: ui.back, exact: true });
  return {
    ui,
    button,
    choose: async (...names) => {
      for (const name of names) await hands.choose(button(name));
    },
    see: async (sight, entry, landmark) => {
      await landmark.waitFor();
      await look(sight, entry);
    },
    leave: () => hands.leave(button(ui.close).or(back).last()),
  };
}

function sceneOf({ from, to, ...options }) {
  return startJourney(tripItinerary(catalogue, from, to, options), NO_KNOWLEDGE).scene;
}

function keepSave(page, save) {
  return page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [SAVE_KEY, save],
  );
}

/** What only some levels show. */
export async function tourLevels(page, lng, hands, look) {
  const { ui, button, choose, see } = guide(page, lng, hands, look);
  const [errands, bus, trip] = ['errands', 'bus', 'trip'].map((file) => textsOf(lng, file));

  const [stall] = siteOf('s04-station-lunch').layout.plan.places;
  await open(page, { level: 's04-station-lunch', script: `goto ${stall.at}; act`, lng });
  await see('stall', 'place', button(errands.ask));
  await choose(/¥|円/u);
  await see('verdict on an errand', 'place', button(errands.carryOn));
  await choose(errands.carryOn);
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await see('errand list', 'play', page.getByRole('region', { name: errands.title }));

  const rushHour = catalogue.levels.find(({ id }) => id === '012-rush-hour');
  await open(page, { level: rushHour.id, script: toRightTrain(start(rushHour)), lng });
  await see('rush hour', 'play', page.locator('[data-still]'));
  await hands.use('act', button(ui.prompt.board));
  await see('ticker', 'play', page.getByRole('region', { name: trip.ride.display }));

  await open(page, { ...AT_BUS, script: `${AT_BUS.script}; act; act`, lng });
  await passUntil(page, page.getByText(bus.misread.wanted));
  await look('wrong stop', 'result');
}

export async function tourTrip(page, lng, hands, look) {
  const { ui, button, choose, see, leave } = guide(page, lng, hands, look);
  const { map } = textsOf(lng, 'trip');
  const address = { from: 'tawaramachi', to: 'ginza', difficulty: 4, seed: 1, lng };
  const scene = sceneOf(address);
  const { site } = scene;
  const machine = site.layout.machines.find(({ kind }) => kind === 'ticketMachine');
  const [{ amount }] = site.faresAhead('metro');

  await open(page, { ...address, script: `${goto(machine.at)}; act` });
  const press = async (name) => {
    await see(`machine before ${name.source}`, 'machine', button(name));
    await choose(name);
  };
  for (const name of [/^銀座/u, /^(きっぷ|乗車券)/u, new RegExp(`^${amount}`, 'u')]) await press(name);
  const { adults, children } = headsOf(scene);
  for (const [name, count] of Object.entries({ 大人: adults, 小人: children }))
    await hands.choose(page.getByRole('group', { name }).getByRole('button', { name: String(count) }));
  for (const name of [/確認/u, /^現金/u, /1,000/u]) await press(name);
  await look('machine paid', 'machine');

  await open(page, address);
  await hands.use('map', button(ui.controls.map));
  for (const tab of [map.lines, map.tab.station]) {
    const control = page.getByRole('group', { name: map.tabs }).getByRole('button', { name: tab, exact: true });
    await hands.choose(control);
    await see(`map ${tab}`, 'map', control.and(page.locator('[aria-pressed="true"]')));
  }
  await leave();

  // There the card is enough for the gate.
  const easy = { ...address, difficulty: 1 };
  const [door] = platformOf(sceneOf(easy).site, false).doors;
  await open(page, { ...easy, script: `${goto(door.tile)}; waittrain; act` });
  await passUntil(page, button(ui.result.retry));
  await look('lost trip', 'result');
}

/** The later steps of the menus whose first step is on the tour. */
export async function tourSteps(page, lng, hands, look) {
  const { ui, button, choose, see, leave } = guide(page, lng, hands, look);
  const [quiz, modes, memory, saves] = ['quiz', 'modes', 'memory', 'saves'].map((file) => textsOf(lng, file));
  const calmly = async (...controls) => {
    for (const control of controls) await page.waitForTimeout(DOUBLE_TAP_MS).then(() => hands.choose(control));
  };
  const pressUntil = async (control, end) => {
    while (
      await control
        .or(end)
        .first()
        .waitFor()
        .then(() => end.isHidden())
    )
      await calmly(control);
  };

  const endlessRun = { seed: 1, mode: 'signs', from: 'tokyo', trips: [{ to: 'ueno', points: 1234 }], losses: 1 };
  await keepSave(page, JSON.stringify({ ...JSON.parse(VETERAN), endlessRun }));
  await open(page, { lng });

  await choose(ui.title.endless);
  await see('endless run', 'endless', button(modes.endless.retire));
  await choose(modes.endless.retire, modes.endless.retireNow);
  await see('endless run over', 'endless', button(modes.endless.enter));
  if (hands.spell) {
    await hands.spell(page.getByRole('textbox'));
    await see('letter board', 'endless', page.getByRole('dialog'));
    await leave();
  }
  await leave();

  const [pass, onward] = [button(memory.pass), button(memory.review.next).or(button(memory.review.finish))];
  await choose(ui.title.review, memory.pass);
  await see('review answer', 'review', onward);
  await pressUntil(onward.or(pass), button(memory.done));
  await look('review summary', 'review');
  await leave();

  await choose(ui.title.saves);
  await hands.choose(page.getByRole('button', { name: saves.backups.title }).first());
  await see('backups', 'saves', page.getByRole('heading', { name: saves.backups.of.replace('{{slot}}', '1') }));
  await leave();
  await button(saves.backups.title).waitFor();
  await page.locator('input[type=file]').first().setInputFiles(NEWEST.path);
  await see('import', 'saves', page.getByRole('table'));
  await choose(saves.cancel);
  await leave();

  await choose(ui.title.quiz, quiz.rules.title);
  await see('quiz rules', 'quiz', button(quiz.gotIt));
  await calmly(button(quiz.gotIt), button(quiz.setUp.begin), button(quiz.dj.start));
  const slot = button(new RegExp(`^${quiz.slot.before.replace('{{year}}', '\\d+')}`, 'u'));
  const answer = page.locator('ol button').first();
  const done = button(quiz.sheet.doneAndLock).or(page.getByRole('button', { name: quiz.sheet.done, exact: true }));
  for (const next of [quiz.dj.nextRound, quiz.dj.end]) {
    await see('quiz timeline', 'quiz', slot);
    await calmly(slot);
    await see('quiz titles', 'quiz', page.getByText(quiz.sheet.title));
    await calmly(answer, answer, done);
    // A companion who is the DJ reveals the year unasked.
    await pressUntil(button(quiz.dj.revealTimeline).or(button(quiz.dj.revealFull)), button(next));
    await look('quiz reveal', 'quiz');
    await calmly(button(next));
  }
  await see('quiz standings', 'quiz', button(quiz.end.again));

  await page.addInitScript(() => localStorage.clear());
  await open(page, { lng });
  await choose(ui.title.placement, memory.placement.begin);
  await see('placement question', 'placement', pass);
  await pressUntil(pass, button(memory.done));
  await look('placement result', 'placement');
}

/** What shows in place of the game. */
export async function tourMishaps(page, lng, hands, look) {
  const { button, choose, see } = guide(page, lng, hands, look);
  const { recovery, repair, waiting } = textsOf(lng, 'saves');

  await page.goto(`?level=nowhere&lng=${lng}`);
  await see('bad address', 'problem', page.getByRole('alert'));

  await keepSave(page, '{');
  await page.goto(`?lng=${lng}`);
  await see('damaged save', 'saves', button(recovery.all));
  await choose(recovery.all);
  await see('damaged slot', 'saves', button(repair));

  const other = await page.context().newPage();
  await other.goto(`?lng=${lng}`);
  await other.getByRole('button', { name: waiting.takeOver }).click();
  await page.bringToFront();
  await see('second tab', 'waiting', button(waiting.takeOver));
}
