import { describe, expect, it } from 'vitest';
import { catalogue } from '../../../../tests/support/catalogue';
import { stream } from '../../base/random';
import { checkJapanese } from '../../language/checkJapanese';
import { ticketMachine } from '../../../../tests/support/machines';
import { drawFareMap, fareStopsOf } from './fareMap';

const { stations, lines } = catalogue.network;
const stopsAt = (difficulty, seed = 1) => fareStopsOf(drawFareMap(ticketMachine({ difficulty }), seed));

describe('the fare map', () => {
  it('fills up with no strip that mostly repeats another', () => {
    const setup = ticketMachine({ station: 'ikebukuro', operator: 'jr', difficulty: 3, fares: [] });
    for (let seed = 1; seed <= 20; seed++) {
      const strips = drawFareMap(setup, seed).map((strip) => fareStopsOf([strip]).map(({ ja }) => ja));
      const shared = strips.flatMap((one, at) =>
        strips.slice(at + 1).map((other) => one.filter((ja) => other.includes(ja)).length),
      );
      expect(shared).toHaveLength(3);
      expect(Math.max(...shared)).toBeLessThanOrEqual(3);
    }
  });

  it('shows every given fare at its amount among others, and 当駅 on each strip, all over the network', () => {
    for (const line of lines.values()) {
      for (const difficulty of [1, 3, 5]) {
        const draw = stream(line.id, difficulty);
        const { station } = draw.pick(line.stops);
        const goals = draw.shuffle([...stations.keys()].filter((id) => id !== station)).slice(0, difficulty - 1);
        const fares = goals.map((to, index) => ({ to, amount: 990 + 10 * index }));
        const strips = drawFareMap(ticketMachine({ station, operator: line.operator, difficulty, fares }), 1);
        const stops = fareStopsOf(strips);
        for (const { to, amount } of fares)
          expect(new Set(stops.filter(({ ja }) => ja === stations.get(to).ja).map(({ adult }) => adult))).toEqual(
            new Set([amount]),
          );
        expect(stops.length).toBeGreaterThan(fares.length);
        expect(strips.every((strip) => strip.stops.includes('here') && fareStopsOf([strip])[0].number)).toBe(true);
        expect(stops.flatMap(({ ja }) => checkJapanese(catalogue.lexicon, ja))).toEqual([]);
      }
    }
  });

  it('charges more for further, and children half', () => {
    const stops = [1, 2, 3, 4, 5, 6].flatMap((seed) => stopsAt(3, seed));
    const fare = (name) => stops.find(({ ja }) => ja === name).adult;
    expect(fare('目黒')).toBeGreaterThan(fare('目白'));
    expect(stops.every(({ adult, child }) => child === Math.ceil(adult / 20) * 10)).toBe(true);
  });

  it('does not let a goal that is reached by a dearer way stand out from its neighbours', () => {
    const fares = [{ to: 'nippori', amount: 1270 }];
    const setup = ticketMachine({ station: 'narita-airport-terminal-1', operator: 'keisei', difficulty: 1, fares });
    const strip = drawFareMap(setup, 1).find((each) => fareStopsOf([each]).some(({ ja }) => ja === '日暮里'));
    const amounts = fareStopsOf([strip]).map(({ adult }) => adult);
    expect(amounts).toEqual([1270, 1270, 1270, 1200, 1200, 1200]);
  });

  it('sets 目黒 beside 目白 for a goal given by sound, and spells out neither', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const stops = fareStopsOf(drawFareMap(ticketMachine({ difficulty: 1 + (seed % 3), goalBySound: true }), seed));
      const twins = stops.filter(({ ja }) => ja === '目白' || ja === '目黒');
      expect(new Set(twins.map(({ ja }) => ja)).size).toBe(2);
      expect(twins.filter(({ romaji }) => romaji)).toEqual([]);
    }
  });

  it('thins out romaji and numbers, and brings in look-alikes, as it gets harder', () => {
    expect(stopsAt(1).every(({ romaji, number }) => romaji && number)).toBe(true);
    expect(stopsAt(5).some(({ romaji }) => romaji)).toBe(false);
    expect(stopsAt(5).filter(({ number }) => number).length).toBeLessThan(stopsAt(5).length / 2);
    for (const seed of [1, 2, 3]) expect(stopsAt(5, seed).map(({ ja }) => ja)).toContain('目黒');
  });
});
