import type { Rect, Size } from '../base/grid';
import { say } from '../language/phrases';
import type { Timetable } from '../level/timetable';
import { nextCalls } from '../station/signs';
import type { Badge } from '../view/badges';
import { letter, paintRing, paintTiny, type Row } from './lettering';
import { textWidth, type Painter } from './painter';
import type { Moment, Stage } from './piece';
import { bottomOf, rect, wrap } from './pixels';

/** A sign's face, yet to be given a place. */
export interface Panel extends Size {
  readonly face: string;
  readonly paint: (painter: Painter, x: number, y: number, moment: Moment) => void;
}

const STYLES = {
  guide: { light: 'steel-dark', face: 'night', dark: 'night', ink: 'white', widest: 122 },
  exit: { light: 'lemon', face: 'yellow', dark: 'ochre', ink: 'ink', widest: 122 },
  notice: { light: 'red', face: 'white', dark: 'steel-light', ink: 'ink', widest: 100 },
  poster: { light: 'sky', face: 'white', dark: 'sky', ink: 'night', widest: 100 },
  board: { light: 'steel', face: 'ink', dark: 'slate', ink: 'orange', widest: 122 },
  name: { light: 'white', face: 'white', dark: 'steel-light', ink: 'ink', widest: 122 },
} as const;

const PADDING = 4;
const BOARD_ROW = 11;
const WIDEST_DESTINATION = 59;
const LONGEST_LARGE_NAME = 4;
const TIME_WIDTH = 20;
const TICKS_PER_SCROLL = 3;
/** Each round begins with a rest as long as this many pixels of scrolling. */
const SCROLL_REST = 40;

function paintFrame(painter: Painter, box: Rect, style: keyof typeof STYLES): void {
  const { x, y, width, height } = box;
  const { light, face, dark } = STYLES[style];
  painter.fill('ink', x + 1, y, width - 2, height);
  painter.fill('ink', x, y + 1, width, height - 2);
  painter.fill(face, x + 1, y + 1, width - 2, height - 2);
  painter.fill(light, x + 1, y + 1, width - 2, 1);
  painter.fill(dark, x + 1, bottomOf(box) - 2, width - 2, 1);
}

export function textPanel(stage: Stage, rows: readonly Row[], style: 'guide' | 'exit' | 'notice' | 'poster'): Panel {
  const lettering = letter(stage, rows, STYLES[style].widest);
  const [width, height] = [lettering.width + 2 * PADDING, lettering.height + 6];
  const paint: Panel['paint'] = (painter, x, y) => {
    paintFrame(painter, rect(x, y, width, height), style);
    lettering.paint(painter, x + PADDING, y + 3, STYLES[style].ink);
  };
  return { width, height, face: STYLES[style].face, paint };
}

/** Text that is too long for its column runs through it, as on a real board. */
export function paintRunning(painter: Painter, text: string, column: Rect, tick: number): void {
  const width = textWidth(painter.art, text, 10);
  const period = width + 2 * BOARD_ROW;
  const shift =
    width > column.width
      ? Math.max(0, wrap(Math.floor(tick / TICKS_PER_SCROLL), period + SCROLL_REST) - SCROLL_REST)
      : 0;
  for (const x of shift > 0 ? [-shift, period - shift] : [0])
    painter.within(column).text(text, column.x + x, column.y, 10, STYLES.board.ink);
}

function paintTime(painter: Painter, time: string, x: number, y: number): void {
  const [hours = '', minutes = ''] = time.split(':');
  paintTiny(painter, hours.padStart(2), x + 3, y, 'lime');
  for (const drop of [1, 3]) painter.fill('lime', x + 8, y + drop, 1, 1);
  paintTiny(painter, minutes, x + 13, y, 'lime');
}

/** A departure board: type, time if there is room, destination and track for each of the next trains. */
export function boardPanel(stage: Stage, timetables: readonly Timetable[]): Panel {
  const { art, world } = stage;
  if (timetables.length === 0) return textPanel(stage, [{ ja: say(world.lexicon, 'departures') }], 'guide');
  const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map((text) => textWidth(art, text, 10)));
  const trains = timetables.flatMap((timetable) => timetable.trains);
  const timeAt = PADDING + widest(trains.map(({ type }) => type)) + 3;
  const room = Math.min(WIDEST_DESTINATION, widest(trains.map(({ destination }) => destination)));
  const hasTime = timeAt + TIME_WIDTH + room <= STYLES.board.widest;
  const destinationAt = timeAt + (hasTime ? TIME_WIDTH : 0);
  const trackAt = destinationAt + room + 3;
  const width = trackAt + widest(timetables.map(({ platform }) => String(platform.plan.track))) + PADDING;
  const height = nextCalls(timetables, 0).length * BOARD_ROW + 4;
  const paint: Panel['paint'] = (painter, x, y, { tick, clock }) => {
    paintFrame(painter, rect(x, y, width, height), 'board');
    nextCalls(timetables, tick).forEach(({ timetable, call }, row) => {
      const top = y + 3 + row * BOARD_ROW;
      painter.text(call.train.type, x + PADDING, top, 10, call.train.run ? 'leaf' : 'red');
      if (clock && hasTime) paintTime(painter, clock(call.closes), x + timeAt, top + 2);
      paintRunning(painter, call.train.destination, rect(x + destinationAt, top, room, BOARD_ROW), tick);
      painter.text(String(timetable.platform.plan.track), x + trackAt, top, 10, 'white');
    });
  };
  return { width, height, face: STYLES.board.face, paint };
}

export interface StationName extends Badge {
  readonly ja: string;
}

/** A station's name board (駅名標), with its number in a ring and a band in the line's colour. */
export function namePanel(
  art: Stage['art'],
  { ja, code, number, colour, shape }: StationName,
): Size & { readonly paint: (painter: Painter, x: number, y: number) => void } {
  const size = ja.length > LONGEST_LARGE_NAME ? 10 : 12;
  const ring = art.sprite('ring_station').width;
  const [width, height] = [ring + textWidth(art, ja, size) + 14, 23];
  const paint = (painter: Painter, x: number, y: number): void => {
    paintFrame(painter, rect(x, y, width, height), 'name');
    painter.fill(colour, x + ring + 5, y + 16, width - ring - 6, 3);
    paintRing(painter, 'ring_station', x + 3, y + 3, { colour, shape });
    paintTiny(painter, code, x + 11, y + 6, 'ink');
    paintTiny(painter, number, x + 11, y + 12, 'ink');
    painter.text(ja, x + ring + 7, y + 15 - size, size, 'ink');
  };
  return { width, height, paint };
}
