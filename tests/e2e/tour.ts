import { startJourney } from '../../src/core/journey/startJourney';
import { tripItinerary } from '../../src/core/journey/tripItinerary';
import { NO_KNOWLEDGE } from '../../src/core/language/knowledge';
import { fixtureWith } from '../saves/support';
import { catalogue } from '../support/catalogue';
import { goto, open, platformOf, siteOf, textsOf } from './driver';

/** The story is won and no reward has been chosen, so that every menu has all that it can hold. */
export const VETERAN = fixtureWith({
  leg: undefined,
  scenesSeen: catalogue.levels.map(({ id }) => id),
  records: catalogue.levels.map(({ id }) => ({ id, stars: 2, score: 2345, wins: 1 })),
  highScores: [{ name: 'Ada', points: 12_345, trips: 6, seed: 123_456, mode: 'signs', relaxed: true }],
});

export const [LONGEST_SIGN] = siteOf('002-shinjuku').layout.signs.toSorted((a, b) => b.rows.length - a.rows.length);
export const AT_SIGN = { level: '002-shinjuku', script: goto(LONGEST_SIGN.at) };

const ontoTrain = (site, isRight) => `${goto(platformOf(site, isRight).doors[0].tile)}; waittrain; act`;
const TRIP = { from: 'shibuya', to: 'asakusa', difficulty: 2, mode: 'list' };
const tripSite = startJourney(tripItinerary(catalogue, TRIP.from, TRIP.to, { ...TRIP, seed: 1 }), NO_KNOWLEDGE).scene
  .site;
const ticketMachine = tripSite.layout.machines.find(({ kind }) => kind === 'ticketMachine');
const [lockers] = siteOf('s03-coin-lockers').layout.plan.places;

/** Lets three seconds pass between two frames, in which the train is seen off. */
function skipAhead(page) {
  return page.evaluate(async () => {
    const { requestAnimationFrame } = window;
    await new Promise(requestAnimationFrame);
    window.requestAnimationFrame = (run) => requestAnimationFrame((now) => run(now + 3000));
  });
}

/** Goes through every screen and dialog with one pair of hands, and calls `look` with a name for each sight. */
export async function tour(page, lng, hands, look) {
  const [ui, board, modes, quiz, ride, trip, settings, story, study, rehearsal] = [
    'ui',
    'board',
    'modes',
    'quiz',
    'ride',
    'trip',
    'settings',
    'story',
    'study',
    'rehearsal',
  ].map((file) => textsOf(lng, file));
  const button = (name) => page.getByRole('button', { name }).last();
  const choose = (name) => hands.choose(button(name));
  const leave = (name) =>
    hands.leave(
      name
        ? button(name)
        : button(ui.close)
            .or(page.getByRole('button', { name: ui.back, exact: true }))
            .last(),
    );
  /** A view that is fetched on demand has come once it has a control. */
  const see = async (entry, name = entry, landmark) => {
    const isDialog =
      (await page
        .locator(`main[data-screen="${entry}"]:not([data-dialog]), main[data-dialog="${entry}"]`)
        .getAttribute('data-dialog')) !== null;
    await (
      landmark ?? page.locator(isDialog ? '[role="dialog"] button' : '[data-stage-screen] button:visible').first()
    ).waitFor();
    await look(name, entry);
  };
  const visit = async (name, entry, within) => {
    await choose(name);
    await see(entry);
    await (within ? within() : leave());
  };
  const dialog = page.getByRole('dialog').last();

  await open(page, { lng });
  await see('title', 'first title');
  await visit(ui.title.placement, 'placement');

  await page.addInitScript((save) => localStorage.setItem('metro-puzzle-jp.save.1', save), VETERAN);
  await open(page, { lng });
  await see('title');
  await visit(ui.title.settings, 'settings', async () => {
    for (const name of ['game', 'display', 'controls']) {
      await choose(settings.page[name]);
      await see('settings', `settings ${name}`);
    }
    await leave();
  });
  await visit(ui.title.daily, 'daily');
  await visit(ui.title.trip, 'trip', async () => {
    await choose(trip.famous);
    for (const [tab, name] of Object.entries(rehearsal.tab)) {
      await hands.choose(page.getByRole('button', { name, exact: true }));
      await see('trip', `trip ${tab}`);
    }
    await leave();
  });
  await visit(ui.title.words, 'words', async () => {
    await hands.choose(dialog.locator('li button').first());
    await see('words', 'word card', button(study.card.back));
    await leave(study.card.back);
    for (const tab of ['tree', 'progress', 'reader', 'anki']) {
      await hands.choose(dialog.locator('nav button').filter({ hasText: study.tabs[tab] }).first());
      await see('words', `words ${tab}`);
    }
    await leave();
  });
  await visit(ui.title.endless, 'endless');
  await visit(ui.title.saves, 'saves');
  await visit(ui.credits.title, 'credits');
  await visit(ui.title.review, 'review');
  await visit(ui.title.quiz, 'quiz', async () => {
    await choose(quiz.setUp.begin);
    await see('quiz', 'quiz round');
    await leave();
  });

  await choose(ui.title.play);
  await see('levels');
  await visit(story.watch, 'scene', () => leave(story.skip));
  await visit(board.skills, 'skills');
  await visit(board.wardrobe, 'wardrobe');
  await visit(board.reward.claim, 'reward');
  await visit(modes.plus.title, 'newGamePlus');
  await visit(modes.ending.watch, 'ending', async () => {
    await choose(modes.ending.skip);
    await see('ending', 'the end');
    await choose(modes.ending.toBoard);
  });
  await visit(ui.depart, 'briefing', () => leave(ui.back));

  await open(page, { ...AT_SIGN, lng });
  await see('play', 'sign');
  for (const [entry, landmark] of [['map', button(trip.map.zoomIn)], ['pause']]) {
    await hands.use(entry, button(ui.controls[entry]));
    await see(entry, entry, landmark);
    await leave();
    await dialog.waitFor({ state: 'hidden' });
  }
  await hands.use('guess', page.getByRole('button', { name: ui.sign.guess, exact: true }));
  await see('guess');

  await open(page, { ...TRIP, script: `${goto(ticketMachine.at)}; act`, lng });
  await see('machine');
  await open(page, { level: 's03-coin-lockers', script: `goto ${lockers.at}; act`, lng });
  await see('place');

  await open(page, { ...TRIP, script: `${ontoTrain(tripSite, true)}${'; waittrain; wait 5'.repeat(3)}`, lng });
  await see('play', 'ride', button(ride.quiz));
  await hands.use('ask', button(ride.quiz));
  await see('rideQuiz');

  for (const isRight of [true, false]) {
    await open(page, { level: '001-airport', script: ontoTrain(siteOf('001-airport'), isRight), lng });
    await skipAhead(page);
    await see('result', isRight ? 'win' : 'loss');
  }
}
