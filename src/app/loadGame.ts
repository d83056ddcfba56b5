import type { i18n as I18n } from 'i18next';
import { loadGlyphsOf, loadRestOfArt, whenSpriteIsMissing } from '../canvas/gameArt';
import { loadFirstCatalogue, refuseMistakes } from '../content/browser/loadInSteps';
import { LANGUAGES, loadFirstTexts, loadLanguage } from '../content/browser/loadTexts';
import type { Namespaces } from '../content/languages';
import { ContentError } from '../content/problem';
import type { Catalogue } from '../core/level/catalogue';
import { completeLanguage, createI18n } from '../i18n/createI18n';
import type { GameStore } from '../store/gameState';
import { provideRest, rest } from '../ui/kit/rest';
import { addFonts } from './addFonts';

/** Runs a job once however many ask, and again only after a failure. */
function once(job: () => Promise<unknown>): () => Promise<unknown> {
  let running: Promise<unknown> | undefined;
  return () =>
    (running ??= job().catch((error: unknown) => {
      running = undefined;
      throw error;
    }));
}

/** Loads what the first level needs, and provides the way to the rest. */
export async function loadGame(
  language: string,
  fail: (error: unknown) => void,
  onRest?: () => void,
): Promise<{ catalogue: Catalogue; i18n: I18n }> {
  const [texts] = await Promise.all([
    loadFirstTexts(language),
    loadGlyphsOf(language).then(addFonts),
    refuseMistakes(),
  ]);
  const { catalogue, loadLevels } = loadFirstCatalogue();

  const loadArt = once(() =>
    Promise.all([loadRestOfArt().then(addFonts), import('../../resources/generated/rest.css')]),
  );
  const loadLettered = async (wanted: string): Promise<Namespaces> =>
    (await Promise.all([loadLanguage(catalogue, wanted), loadArt()]))[0];
  const i18n = await createI18n(loadLettered, LANGUAGES, language, { texts, onMissing: () => rest().prefetch() });

  let hasCome = false;
  const loadRest = once(async () => {
    await Promise.all([completeLanguage(i18n), loadLevels()]);
    hasCome = true;
    onRest?.();
  });
  // A lost connection matters only to someone who waits, and may be back by then.
  const prefetch = once(() => loadRest().catch((error: unknown) => error instanceof ContentError && fail(error)));
  provideRest({
    hasCome: () => hasCome,
    prefetch: () => void prefetch(),
    need: () => new Promise((resolve) => void loadRest().then(() => resolve(), fail)),
  });
  whenSpriteIsMissing(rest().prefetch);
  return { catalogue, i18n };
}

/** Every level but the first is only an outline until the rest has come, so starting one waits for that, as does any ride. */
export function holdLaterLevels(game: GameStore): void {
  const { catalogue, startLevel } = game.getState();
  const [opening] = catalogue.levels;
  let hasPlanner = false;
  const loadPlanner = async (): Promise<void> => {
    const [{ levelItinerary }] = await Promise.all([import('../core/journey/levelItinerary'), rest().need()]);
    game.setState({ planLevel: levelItinerary });
    hasPlanner = true;
  };
  const startWhenLoaded: typeof startLevel = (id, options) => {
    const { screen } = game.getState();
    const startIfStillThere = (): void => {
      if (game.getState().screen === screen) startLevel(id, options);
    };
    if (hasPlanner || (id === opening?.id && opening.legs.length === 1)) startLevel(id, options);
    else void loadPlanner().then(startIfStillThere);
  };
  game.setState({ startLevel: startWhenLoaded });
}
