import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { atPlace, errandsIn } from '../../../storybook/stories/errands/onErrand';
import { playing } from '../../../storybook/support/fixtures';
import { show } from '../map/show.fixture';
import { ErrandList } from './ErrandList';

const journey = atPlace('s04-station-lunch', 'first-stall');
const errands = errandsIn(journey);
const [first, second] = errands.all;

it('names a place once for all the errands that share it', async () => {
  await show(<ErrandList errands={errands} />, playing(journey));
  expect(screen.getAllByRole('listitem')).toHaveLength(3);
  expect(screen.getAllByText('station lunch')).toHaveLength(1);
});

it('gives each errand its own place when they differ', async () => {
  const all = [first, { ...second, place: first.wants }];
  await show(<ErrandList errands={{ ...errands, all }} />, playing(journey));
  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent.split('→')[1])).toEqual([
    'station lunch',
    'beef',
  ]);
});
