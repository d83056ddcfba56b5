import { expect } from '@playwright/test';
import { catalogue } from '../support/catalogue';
import { start } from '../support/play';
import { open, pass, passUntil, snapshot, textsOf, toRightTrain } from './driver';

const level = catalogue.levels.find(({ id }) => id === '013-bus');
/** With this seed the goal is the second stop. */
const BUS = { level: level.id, seed: 2 };
const first = start(level, { seed: BUS.seed });
export const AT_BUS = { ...BUS, script: toRightTrain(first) };

/** Boards, pays and presses for the right stop, with one pair of hands and a `pace` of 0. Calls `look` as a tour does. */
export async function playBus(page, lng, hands, look) {
  const [ui, bus] = ['ui', 'bus'].map((file) => textsOf(lng, file));
  const button = (name) => page.getByRole('button', { name }).last();
  const display = page.getByRole('region', { name: bus.display });

  await open(page, { ...AT_BUS, lng });
  await button(ui.prompt.board_bus).waitFor();
  await look('bus bay', 'play');
  await hands.use('map', button(ui.controls.map));
  await page.getByRole('dialog').getByText(bus.lookFor).waitFor();
  await look('bus routes', 'map');
  await hands.leave(button(ui.close));
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  const { balance } = await snapshot(page);
  await hands.use('act', button(ui.prompt.board_bus));
  await display.waitFor();
  expect(await snapshot(page)).toMatchObject({ riding: true, balance: balance - level.fare });
  await look('bus ride', 'play');

  while ((await snapshot(page)).station !== first.itinerary.to) await pass(page, 1);
  await expect(display.getByRole('status')).toHaveText(bus.unlit);
  await hands.use('act', button(bus.press));
  await expect(page.getByRole('log')).toContainText(bus.requested.party);
  await expect(display.getByRole('status')).not.toHaveText(bus.unlit);
  await look('stop requested', 'play');

  await passUntil(page, page.getByRole('heading', { name: ui.result.title.arrived }));
  expect(await snapshot(page)).toMatchObject({ outcome: 'won' });
  await look('bus win', 'result');
}
