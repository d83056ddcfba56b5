import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { catalogue, knowing, levelStart, newGame, playing, VETERAN } from '../../../storybook/support/fixtures';
import { newProfile } from '../../core/progress/profile';
import { downloadText } from '../../platform/download';
import { show } from '../map/show.fixture';
import { WordListDialog } from './WordListDialog';

vi.mock('../../platform/download');
// Fetching and checking the other languages is the browser test's to wait for.
vi.mock('../../i18n/createI18n', async (original) => ({ ...(await original()), fetchLanguage: async () => {} }));

const press = (text) => fireEvent.click(screen.getByText(text, { selector: 'button' }));
const tileOf = (ja) => [...document.querySelectorAll('button')].find((tile) => tile.firstChild?.textContent === ja);
const card = () => screen.queryByLabelText('Word card');
const search = (value) => fireEvent.change(screen.getByLabelText('Search the words'), { target: { value } });
const field = () => screen.getByLabelText(/Paste or type/);
const paste = (value) => fireEvent.change(field(), { target: { value } });

async function showTab(tab, game = newGame(VETERAN)) {
  const shown = await show(<WordListDialog />, game);
  press(tab);
  return shown;
}

describe('between journeys', () => {
  it('explains any word on its card, goes on to a part, and Escape leads back a step at a time', async () => {
    await showTab('List');
    search('kaisatsuguchi');
    fireEvent.click(tileOf('改札口'));
    expect(card()).toHaveTextContent(/gate entrance.*かいさつぐち.*kaisatsuguchi.*Built from.*Where it stands/);
    fireEvent.click(within(card()).getByText('ticket gates', { selector: 'button span' }));
    expect(card()).toHaveTextContent('札ticket, tag');
    for (const left of [1, 0]) {
      // Taken, so that the game does not close the list too.
      expect(fireEvent.keyDown(document.activeElement, { key: 'Escape' })).toBe(false);
      expect(screen.queryAllByLabelText('Word card')).toHaveLength(left);
    }
    expect(fireEvent.keyDown(document.body, { key: 'Escape' })).toBe(true);
  });

  it('shows a page at a time, and narrows by tier and by what is known', async () => {
    await showTab('List');
    expect(screen.getByText(new RegExp(`^${catalogue.lexicon.words.length} words`))).toBeInTheDocument();
    const first = document.querySelector('li button').textContent;
    fireEvent.click(screen.getByLabelText('Next page'));
    expect(document.querySelector('li button')).toHaveFocus();
    expect(document.activeElement.textContent).not.toBe(first);
    press('Known');
    expect(document.querySelectorAll('li')).toHaveLength(VETERAN.knowledge.known.length);
    press('5');
    expect(screen.getByText(/No word matches/)).toBeInTheDocument();
  });

  it('lets a pad spell a search', async () => {
    await show(<WordListDialog />, newGame(), 'gamepad');
    for (const letter of 'exit') press(letter);
    expect(document.querySelector('li button')).toBe(tileOf('出口'));
  });

  it('knows that a skill makes kana readable', async () => {
    await showTab('List', newGame({ ...newProfile(1), skills: ['kana-primer'] }));
    expect(screen.getByText('You can sound out kana')).toBeInTheDocument();
  });

  it('raises the share of the station when the most useful word is bought', async () => {
    await showTab('Progress', newGame({ ...newProfile(1), knowledge: { ...knowing(), points: 5 } }));
    const figure = () => screen.getByText(/of the words on a station/).previousSibling.textContent;
    expect(figure()).toBe('0%');
    const [gain] = screen.getAllByText(/^\+\d/);
    const promised = gain.textContent.slice(1);
    fireEvent.click(gain);
    press(/^Buy/);
    expect(figure()).toBe(promised);
  });

  it("exports the player's words, or all", async () => {
    await showTab('Anki');
    const exported = () => downloadText.mock.lastCall[2].split('\n').filter((line) => line.startsWith('<'));
    press(/My words/);
    expect(exported()).toHaveLength(VETERAN.knowledge.known.length);
    expect(exported().join()).toContain('<span lang=ja>札</span> ticket, tag');
    press(/All words/);
    expect(new Set(exported().map((line) => line.split('\t')[0])).size).toBe(catalogue.lexicon.words.length);
  });
});

describe('on a journey', () => {
  it("lists the level's core words first", async () => {
    await showTab('List', playing(levelStart('002-shinjuku')));
    const { words } = catalogue.levels.find(({ id }) => id === '002-shinjuku');
    const listed = [...document.querySelectorAll('li button')].map((tile) => tile.firstChild.textContent);
    expect(listed.slice(0, words.length).sort()).toEqual(words.toSorted());
  });

  it('offers nothing that explains, and tells a meaning only once the word is bought', async () => {
    const game = playing(levelStart('001-airport', { ...knowing('東'), points: 2 }));
    await showTab('Tree', game);
    for (const tab of ['Progress', 'Sign reader', 'Anki']) expect(screen.queryByText(tab)).toBeNull();
    search('東口');
    fireEvent.click(tileOf('東口'));
    expect(document.body).not.toHaveTextContent(/exit|higashiguchi|ひがしぐち/i);
    expect(within(card()).queryByLabelText(/hear|say|listen/i)).toBeNull();
    press(/^Buy/);
    expect(game.getState().journey.scene.knowledge).toMatchObject({ points: 0, known: ['東', '東口'] });
    expect(card()).toHaveTextContent(/east exit.*東east.*口\?Where it stands/);
    expect(card().querySelector('figure')).not.toHaveTextContent(/[a-z]/);
  });

  it('keeps back a translation that has faded, which is for a peek to bring', async () => {
    const journey = levelStart('001-airport', knowing('出口', '改札'));
    await showTab(
      'List',
      playing({ ...journey, itinerary: { ...journey.itinerary, faded: { words: ['出口'], kana: [] } } }),
    );
    expect(tileOf('出口')).toHaveTextContent(/^出口from memory$/);
    expect(tileOf('改札')).toHaveTextContent('ticket gates');
  });
});

describe('the sign reader', () => {
  it('tidies the text, says in words what is unknown, keeps markup as text and opens a card', async () => {
    await showTab('Sign reader');
    paste(' ３番線\n出 口　ｴﾚﾍﾞｰﾀｰ 歌舞伎 🚃 <img/src=x>');
    for (const text of ['track no.', 'exit', 'elevator', '🚃', '<img/src=x>'])
      expect(screen.getByText(text)).toBeInTheDocument();
    expect(screen.getByText('? unknown').parentElement).toHaveTextContent(/^歌舞伎\? unknown$/);
    expect(document.querySelector('img')).toBeNull();
    fireEvent.click(screen.getByText('elevator'));
    expect(card()).toHaveTextContent('erebētā');
  });

  it('says so when there is no Japanese', async () => {
    await showTab('Sign reader');
    paste('Way out 🙂');
    expect(screen.getByText(/There is no Japanese/)).toBeInTheDocument();
  });

  it('reads 10,000 characters a page at a time, and refuses one more without losing them', async () => {
    const game = newGame();
    const { unmount } = await showTab('Sign reader', game);
    const text = '出口'.repeat(5000);
    paste(text);
    expect(screen.getByText(/^Page 1 of \d\d$/)).toBeInTheDocument();
    paste(`${text}駅`);
    expect(screen.getByText(/at most 10,000 characters/)).toHaveRole('alert');
    unmount();
    await showTab('Sign reader', game);
    expect(field()).toHaveValue(`${text}駅`);
  });

  it('waits while an input method composes, Enter included', async () => {
    await showTab('Sign reader');
    fireEvent.compositionStart(field());
    paste('出口');
    expect(fireEvent.keyDown(field(), { key: 'Enter', isComposing: true })).toBe(true);
    expect(screen.queryByText('exit')).toBeNull();
    fireEvent.compositionEnd(field());
    expect(screen.getByText('exit')).toBeInTheDocument();
  });
});
