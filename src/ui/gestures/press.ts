import { onAbort } from '../../core/signal.ts';
import { after, listen } from '../dom/lifetimes.ts';
import { type Hold, LINGER_TIME, startHold } from './hold.ts';
import { distanceBetween, type Pieces, type Spot } from './pieces.ts';
import { RESTING_TIME, SLACK, watchBareClicks } from './pointer.ts';

/** A finger that has corrected its aim needs time to see where it is, however short a hold is otherwise. */
const SHORTEST_AIMED_HOLD = 500;
/** A finger that went this many pixels, and lifted without resting on a piece, was swiping and not aiming. */
const SWIPE = 72;

/**
 * What a finger does once it has left its slack: it `pans` the board, which ends the press; it `stays` pressing
 * until it leaves its piece; or it `aims`, and the press follows it from piece to piece.
 */
export type Sliding = 'pans' | 'stays' | 'aims';

export interface PressOptions extends Pieces {
  sliding(): Sliding;
  /** Whether two fingers can pinch the board. */
  zooms(): boolean;
  /** Where a finger is that lingers or aims, and without arguments when it is gone. */
  showAim(piece?: number, finger?: Spot): void;
}

interface Press {
  down: PointerEvent;
  latest: PointerEvent;
  piece?: number;
  /** When the finger came onto the piece. */
  since: number;
  hasSlid: boolean;
  /** It has acted as a hold, and only waits for the finger to lift. */
  isSpent: boolean;
  /** Another finger landed after this one. */
  isJoined: boolean;
  hold?: Hold;
  cancelLinger(): void;
}

/** A touch's events keep the target that it landed on. */
const spotUnder = ({ clientX, clientY }: PointerEvent): Spot => ({
  clientX,
  clientY,
  target: document.elementFromPoint(clientX, clientY),
});

/**
 * The taps and holds of fingers and pens, each on its own. It goes by pointer events alone: iOS sends no
 * `contextmenu`, and Android's would act twice. Returns the way to call off every press, as a pinch does.
 */
export function watchPresses(surface: JQuery, signal: AbortSignal, options: PressOptions): () => void {
  const presses = new Map<number, Press>();

  function end(own: Press | undefined): void {
    if (!own) return;
    own.hold?.cancel();
    own.cancelLinger();
    presses.delete(own.down.pointerId);
    options.sink(undefined);
    options.showAim();
  }

  function endAll(): void {
    for (const press of presses.values()) end(press);
  }

  /** Two fingers that land together may be about to pinch, so neither acts as a hold until it lifts. */
  const mayPinch = (own: Press): boolean =>
    options.zooms() &&
    [...presses.values()].some(
      (other) => other !== own && Math.abs(other.down.timeStamp - own.down.timeStamp) < RESTING_TIME,
    );

  function aimAt(own: Press, piece: number | undefined): void {
    own.hold?.cancel();
    own.hold = undefined;
    own.piece = piece;
    own.since = own.latest.timeStamp;
    options.sink(piece);
    const length = piece !== undefined && options.holdTime(piece);
    if (!length) return;
    own.hold = startHold(own.latest, own.hasSlid ? Math.max(length, SHORTEST_AIMED_HOLD) : length, signal, () => {
      if (mayPinch(own)) return;
      own.isSpent = true;
      options.sink(undefined);
      options.onHold(piece);
      if (presses.has(own.down.pointerId)) options.showAim(piece, own.latest);
    });
  }

  function begin(down: PointerEvent, piece: number): void {
    const cancelLinger = after(LINGER_TIME, signal, () => options.showAim(own.piece, own.latest));
    const own: Press = { down, latest: down, since: 0, hasSlid: false, isSpent: false, isJoined: false, cancelLinger };
    for (const other of presses.values()) other.isJoined = true;
    presses.set(down.pointerId, own);
    aimAt(own, piece);
  }

  function follow(own: Press, event: PointerEvent): void {
    own.latest = event;
    own.hasSlid ||= distanceBetween(event, own.down) > SLACK;
    if (!own.hasSlid) return;
    const sliding = options.sliding();
    if (sliding === 'pans' || own.isSpent) return void end(own);
    const piece = options.pieceAt(spotUnder(event));
    if (piece !== own.piece && sliding === 'stays') return void end(own);
    if (piece !== own.piece) aimAt(own, piece);
    options.showAim(piece, event);
  }

  function lift(own: Press, up: PointerEvent): void {
    const { down, piece, since, hasSlid, isSpent, isJoined, hold } = own;
    end(own);
    // A flick may report no move at all.
    const isUnfollowed = !hasSlid && distanceBetween(up, down) > SLACK;
    const isSwipe = distanceBetween(up, down) > SWIPE && up.timeStamp - since < LINGER_TIME;
    const hasRested = isJoined && up.timeStamp - since >= RESTING_TIME;
    if (piece === undefined || isSpent || isUnfollowed || isSwipe || hasRested) return;
    if (hold?.isDueAt(up)) options.onHold(piece);
    else options.onTap(piece);
  }

  listen<PointerEvent>(surface, 'pointerdown', signal, (down) => {
    end(presses.get(down.pointerId));
    const piece = down.pointerType === 'mouse' ? undefined : options.pieceAt(down);
    if (piece === undefined) return;
    if (down.button === 0) begin(down, piece);
    // The button on a pen's side.
    else if (down.button === 2) options.onHold(piece);
  });
  listen<PointerEvent>(document, 'pointermove pointerup pointercancel', signal, (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    if (event.type === 'pointerup') lift(press, event);
    else if (event.type === 'pointermove') follow(press, event);
    else end(press);
  });
  watchBareClicks(surface, signal, ({ detail, target }) => {
    // Such a click names its element, and its place may be anywhere.
    const piece = detail === 0 ? options.pieceAt({ target, clientX: Number.NaN, clientY: Number.NaN }) : undefined;
    if (piece !== undefined) options.onTap(piece);
  });
  // Without its default, a touch is not followed by mouse events, which would land on whatever the tap brought up.
  listen(surface, 'contextmenu touchend', signal, (event) => event.cancelable && event.preventDefault());
  listen(window, 'blur', signal, endAll);
  onAbort(signal, endAll);
  return endAll;
}
