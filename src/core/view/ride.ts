import { roll } from '../base/random';
import { mustPushOut, offersSeats, type CarriageGame, type Ride } from '../journey/ride';
import type { Itinerary } from '../journey/state';
import { readsKana } from '../language/knowledge';
import { say } from '../language/phrases';
import type { Entry, Knowledge } from '../language/types';
import type { World } from '../level/catalogue';
import { sayStations, sayTrain } from '../level/trains';
import { getOffGame } from '../minigames/getOff/getOffGame';
import { isLastStop, stopOf } from '../minigames/rightStop/trainRide';
import { rightStopGame } from '../minigames/rightStop/rightStopGame';
import { seatGame } from '../minigames/seat/seatGame';
import type { RunStop } from '../network/types';
import { lineBadge, lineEntry, stationBadge, stationEntry } from './badges';
import type { RideStopView, RideView } from './rideDisplay';
import { viewText, type TextView, type TokenView } from './text';

type Read = (ja: string, explained?: boolean) => TextView;

function spelledOut({ rules, lexicon }: World, knowledge: Knowledge, text: TextView, name: Entry): TextView {
  const spell = (token: TokenView): TokenView => {
    if (token.text !== name.ja) return token;
    if ('entry' in token) return { ...token, text: name.kana, showsReading: false };
    return 'word' in token && readsKana(rules, lexicon, knowledge)
      ? { ...token, state: 'soundable', text: name.kana, romaji: name.romaji }
      : { ...token, text: name.kana };
  };
  const tokens = text.tokens.map(spell);
  return { ...text, tokens, ja: tokens.map((token) => token.text).join('') };
}

function viewGame({ lexicon }: World, game: CarriageGame, read: Read): RideView['game'] {
  if (game.kind === 'seat') {
    const view = seatGame.view(game.state);
    const { benches, setup } = game.state;
    const signs = [...new Set(benches.flatMap(({ sign }) => sign ?? []))];
    const shown = view.verdict === 'scolded' ? [read(setup.prioritySign, true)] : signs.map((sign) => read(sign));
    return { ...view, kind: 'seat', signs: shown };
  }
  const view = getOffGame.view(game.state);
  const isLost = view.verdict !== undefined && view.verdict !== 'out';
  return { ...view, kind: 'getOff', notice: read(say(lexicon, view.notice.key), isLost), noticeOver: view.notice.over };
}

export function viewRide({ world, difficulty }: Itinerary, ride: Ride): RideView {
  const { run, knowledge } = ride;
  const { message, ahead, stop, leavesIn, gettingOff } = rightStopGame.view(ride);
  const { line, station } = stopOf(ride);
  const inEnglish =
    roll('english', run.service, run.from.station) < world.rules.language.englishShareByDifficulty[difficulty - 1]!;
  const read: Read = (ja, explained = false) => viewText(world, knowledge, ja, { inEnglish, explained });
  const viewStop = (each: RunStop): RideStopView => ({
    name: read(world.network.stations.get(each.station)!.ja),
    badge: stationBadge(world, each.station, [each.line]),
    calls: each.calls,
  });
  const said = message.parts.map(({ key, stations }) => sayStations(world, key, stations));
  const endsHere = isLastStop(ride) && run.terminus !== undefined && message.parts[0]!.stations[0] === station;
  const announcement = read([...said, ...(endsHere ? [say(world.lexicon, 'lastStop')] : [])].join(' '));
  return {
    line: lineEntry(world, line),
    badge: lineBadge(world, line),
    train: read(sayTrain({ ...ride.train, remark: '' })),
    announcement: message.inKana
      ? spelledOut(world, knowledge, announcement, stationEntry(world, station))
      : announcement,
    stop: stop && viewStop(stop),
    ahead: ahead?.map(viewStop),
    doorsCloseIn: ride.game ? undefined : leavesIn,
    isCrowded: mustPushOut(ride),
    gettingOff,
    offersSeats: offersSeats(ride),
    game: ride.game && viewGame(world, ride.game, read),
  };
}
