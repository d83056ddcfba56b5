import { render } from '@testing-library/react';
import { expect, it } from 'vitest';
import { i18nFor, knowing, LEARNER, storesFor } from '../../../storybook/support/fixtures';
import { signText } from '../../../storybook/support/scenes';
import { Providers } from '../Providers';
import { SignText } from './SignText';

async function show(knowledge, help = {}, language = 'en') {
  const { container } = render(
    <Providers stores={storesFor()} i18n={await i18nFor(language)}>
      <SignText text={signText('改札 のりば', knowledge, help)} />
    </Providers>,
  );
  const words = [...container.querySelectorAll('[data-state]')].map(
    (word) => `${word.dataset.state}: ${[...word.children].map((part) => part.textContent).join(' ')}`,
  );
  return { container, words };
}

it('shows more of one sign as knowledge grows', async () => {
  const stages = [knowing(), knowing('改札'), knowing('改札', 'トイレ', 'バス', 'きっぷ'), LEARNER];
  const shown = [];
  for (const knowledge of stages) shown.push((await show(knowledge)).words);
  expect(shown).toEqual([
    ['unknown: 改札 ?', 'unknown: のりば ?'],
    ['known: 改札 ticket gates', 'unknown: のりば ?'],
    ['known: 改札 ticket gates', 'soundable: のりば [noriba]'],
    ['known: 改札 kaisatsu ticket gates', 'soundable: のりば [noriba]'],
  ]);
});

it('shows no romaji to someone who plays in Japanese', async () => {
  const { words } = await show(knowing('トイレ', 'バス', 'きっぷ'), {}, 'ja');
  expect(words).toEqual(['unknown: 改札 ?', 'soundable: のりば ?']);
});

it('has no unknown meaning anywhere in the page, and keeps the Japanese from being translated', async () => {
  const { container } = await show(knowing());
  expect(container.innerHTML).not.toMatch(/gates|boarding|kaisatsu|noriba/iu);
  expect(container.querySelector('[lang=ja][translate=no]')).toHaveTextContent('改札');
});

it.each([
  ['sv', 'Spärrar'],
  ['en', 'Ticket gates'],
  ['ja', 'Ticket gates'],
])('prints the English line for a player in %s', async (language, line) => {
  expect((await show(knowing(), { inEnglish: true }, language)).container).toHaveTextContent(line);
});
