import { expect, it } from 'vitest';
import { routesOf } from '../../src/core/level/checkJourney';
import { departuresFrom } from '../../src/core/network/departures';
import { level as start } from '../bots/runs';
import { catalogue } from '../support/catalogue';

const { itinerary, course } = start('010-otemachi', 1);
const ginzaLine = departuresFrom(catalogue.network, 'suehirocho', 'weekday').find(({ ahead }) =>
  ahead.some(({ station }) => station === 'ginza'),
);
const onLeaving = (stop) =>
  itinerary.judgeRide(course, ginzaLine, ginzaLine.ahead.findIndex(({ station }) => station === stop) + 1);

it('has only routes that change at Otemachi', () => {
  const lastChanges = routesOf(catalogue.network, itinerary.level)[0].map(({ legs }) => legs.at(-1).from);
  expect(lastChanges).toEqual(['otemachi', 'otemachi']);
});

it('may ride on to Nihombashi, but not on towards Ginza for the way by Hibiya', () => {
  expect(['kanda', 'mitsukoshimae', 'kyobashi'].map(onLeaving)).toEqual([undefined, undefined, 'tooFar']);
});
