import type { StoreApi } from 'zustand/vanilla';
import type { Direction } from '../core/base/grid';
import type { Itinerary, Journey, PlayOptions } from '../core/journey/state';
import type { Catalogue } from '../core/level/catalogue';
import type { Level } from '../core/level/schema';
import type { Day } from '../core/memory/cards';
import type { Profile } from '../core/progress/profile';
import type { Gains } from '../core/progress/recordJourney';
import type { Command, GameEvent } from '../core/station/state';
import type { Cue } from '../core/story/cue';
import type { HudView } from '../core/view/hud';
import type { ResultView } from '../core/view/result';

export type ScreenName =
  | 'title'
  | 'levels'
  | 'trip'
  | 'skills'
  | 'wardrobe'
  | 'saves'
  | 'quiz'
  | 'credits'
  | 'ending'
  | 'endless'
  | 'daily'
  | 'play'
  | 'result';

/** A dialog over a screen. No time passes while one is open. */
export type Overlay =
  | 'briefing'
  | 'pause'
  | 'words'
  | 'map'
  | 'scene'
  | 'reward'
  | 'settings'
  | 'rideQuiz'
  | 'newGamePlus'
  | 'review'
  | 'placement';

/** An event that is worth a message, for as long as the message shows. */
export interface Notice {
  readonly id: number;
  readonly event: GameEvent;
}

export interface Controls {
  readonly held: Direction | undefined;
  readonly fastForward: boolean;
}

export interface GameData {
  readonly catalogue: Catalogue;
  readonly newSeed: () => number;
  readonly today: () => Day;
  /** Asked as each journey begins. */
  readonly wantsRelaxed: () => boolean;
  /** Plans only guided levels of one leg until the code for journeys has been loaded. */
  readonly planLevel: (catalogue: Catalogue, level: Level, options: PlayOptions) => Itinerary;
  readonly screen: ScreenName;
  readonly overlay: Overlay | undefined;
  /** What the `scene` overlay shows. */
  readonly cue: Cue;
  readonly profile: Profile;
  /** A run started from the address. It has a profile of its own, which is dropped on leaving it. */
  readonly practice: { readonly profileBefore: Profile } | undefined;
  /** New every frame: only the canvas follows it. React reads `hud`. */
  readonly journey: Journey | undefined;
  /** Real seconds since the journey was won or lost, for seeing the train off. */
  readonly sinceOutcome: number;
  /** A station that lives on by itself behind the menus. */
  readonly backdrop: Journey | undefined;
  /** Each part keeps its identity until it shows something else. */
  readonly hud: HudView | undefined;
  /** What the latest step with any events brought about. A new list each time, for sound and saving to follow. */
  readonly events: readonly GameEvent[];
  readonly notices: readonly Notice[];
  readonly result: (ResultView & { readonly gains: Gains }) | undefined;
  readonly wantsPhone: boolean;
  /** The on-screen fast-forward button is held. */
  readonly hurrying: boolean;
}

type Learning = Pick<Profile, 'memory' | 'translations' | 'harderBy'>;

export interface GameActions {
  /** Leaves any journey, keeping what was learned in it. */
  readonly goTo: (screen: Exclude<ScreenName, 'play' | 'result'>) => void;
  readonly openOverlay: (overlay: Overlay) => void;
  readonly closeOverlay: () => void;
  readonly showScenes: (cue: Cue) => void;
  /** Opens with the briefing. */
  readonly startLevel: (id: string, options?: Partial<PlayOptions>) => void;
  /** Opens with the briefing. */
  readonly start: (itinerary: Itinerary) => void;
  /** Shows a journey that is already under way, as a practice run with the journey's own knowledge. */
  readonly startPractice: (journey: Journey) => void;
  /** Takes up what was going on before a reload, paused. */
  readonly resume: (profile: Profile, journey: Journey | undefined) => void;
  /** The same seed again, at once. A level that was just won gets a new seed and a briefing, so that it must be read again. */
  readonly retry: () => void;
  /** From the start of the leg that was lost. */
  readonly goOn: () => void;
  /** Where the terms allow the choice, and only in the briefing. It holds for later journeys too. */
  readonly setWantsPhone: (wantsPhone: boolean) => void;
  /** Pays the reward and closes the overlay. */
  readonly finishRideQuiz: (result: { readonly cards: number; readonly isWinner: boolean }) => void;
  /** For skills, rewards and the wardrobe, between journeys. */
  readonly changeProfile: (change: (profile: Profile) => Profile) => void;
  /** What belongs to the player and not to the party may change in mid-journey too, but never in a practice run. */
  readonly changeLearning: (change: (learning: Learning) => Partial<Learning>) => void;
  readonly command: (command: Command) => void;
  /** In a journey or out of one. */
  readonly buyWord: (ja: string) => void;
  readonly setHurrying: (hurrying: boolean) => void;
  /** Runs the fixed steps that real time has made due, and publishes once. */
  readonly advance: (seconds: number, controls: Controls) => void;
}

export type GameState = GameData & GameActions;
export type GameStore = StoreApi<GameState>;
