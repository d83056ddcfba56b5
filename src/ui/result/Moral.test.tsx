import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { catalogue } from '../../../tests/support/catalogue';
import { show } from '../map/show.fixture';
import { Moral } from './Moral';

it.each([
  ['009-sunday', undefined, /平日 is a weekday/],
  ['009-sunday', 'doesNotStop', /平日 is a weekday/],
  ['009-sunday', 'wrongDirection', /方面 means/],
  ['009-sunday', 'timeUp', /The clock runs/],
  ['012-rush-hour', 'womenOnly', /女性専用車/],
  ['a trip', 'notInService', /回送/],
])('in %s, after the loss %s, says %s', async (id, loss, moral) => {
  await show(<Moral level={catalogue.levels.find((level) => level.id === id)} loss={loss} />);
  expect(screen.getByText(moral)).toBeVisible();
});
