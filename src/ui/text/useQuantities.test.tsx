import { renderHook } from '@testing-library/react';
import { I18nextProvider } from 'react-i18next';
import { expect, it } from 'vitest';
import { i18nFor } from '../../../storybook/support/fixtures';
import { useQuantities } from './useQuantities';

it.each([
  ['en', '¥1,267|45 s|19 min|17 min 30 s'],
  ['sv', '1 267 ¥|45 s|19 min|17 min 30 s'],
  ['ja', '1,267円|45秒|19分|17分30秒'],
])('writes money and spans of time as %s does', async (language, written) => {
  const i18n = await i18nFor(language);
  const wrapper = ({ children }) => <I18nextProvider i18n={i18n}>{children}</I18nextProvider>;
  const { sayYen, saySpan } = renderHook(useQuantities, { wrapper }).result.current;
  expect([sayYen(1267), ...[45, 1140, 1050].map(saySpan)].join('|').replaceAll('\u00a0', ' ')).toBe(written);
});
