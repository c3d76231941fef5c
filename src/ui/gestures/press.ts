import './press.css';
import $ from 'jquery';
import { onAbort } from '../../core/signal.ts';
import { svg } from '../dom/elements.ts';
import { after, listen } from '../dom/lifetimes.ts';
import { SLACK, watchBareClicks } from './pointer.ts';

/** A press that lasts this share of a hold was meant as one, so letting go of it is no tap. */
const MEANT_AS_HOLD = 0.6;
const LONGEST_SURE_TAP = 200;
/** Most taps are over by now, and never see the ring. */
const RING_DELAY = 110;

export interface PressOptions {
  /** What can be pressed at the event's target, if anything. It has the class `pressed` meanwhile. */
  pieceAt(target: Element): Element | undefined;
  /** Whether holding this piece does anything, and so shows its progress. */
  canHold(piece: Element): boolean;
  holdTime(): number;
  /** As the finger lands, for work that need not wait until it lifts. */
  onDown?(piece: Element): void;
  onTap(piece: Element): void;
  /** A long press, while the finger is still down, or a right click. */
  onHold(piece: Element): void;
}

function progressRing({ clientX, clientY }: PointerEvent, timeLeft: number): JQuery {
  const circle = (): JQuery => svg('circle', { cx: 50, cy: 50, r: 44, pathLength: 1 });
  return svg('svg.press-ring', { viewBox: '0 0 100 100', 'aria-hidden': 'true' }, circle(), circle())
    .css({ left: clientX, top: clientY, '--hold': `${timeLeft}ms` })
    .appendTo(document.body);
}

/** Taps and long presses by pointer events alone: iOS sends no `contextmenu`, and Android's would act twice. */
export function watchPresses(surface: JQuery, signal: AbortSignal, options: PressOptions): void {
  let press: { down: PointerEvent; piece: Element; holdTime: number; clear(): void } | undefined;

  function end(): void {
    press?.clear();
    press = undefined;
  }

  function begin(down: PointerEvent, piece: Element): void {
    const holdTime = options.holdTime();
    let ring: JQuery | undefined;
    const cancelRing = after(RING_DELAY, signal, () => {
      if (options.canHold(piece)) ring = progressRing(down, holdTime - RING_DELAY);
    });
    const cancelHold = after(holdTime, signal, () => {
      end();
      options.onHold(piece);
    });
    options.onDown?.(piece);
    $(piece).addClass('pressed');
    const clear = (): void => {
      cancelHold();
      cancelRing();
      ring?.remove();
      $(piece).removeClass('pressed');
    };
    press = { down, piece, holdTime, clear };
  }

  const hasStrayed = (event: PointerEvent, down: PointerEvent): boolean =>
    Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK;

  listen<PointerEvent>(surface, 'pointerdown', signal, (down) => {
    end();
    const piece = down.isPrimary && options.pieceAt(down.target as Element);
    if (!piece) return;
    // A Mac's right click may be a left click with Control.
    if (down.button === 2 || (down.button === 0 && down.ctrlKey)) options.onHold(piece);
    else if (down.button === 0) begin(down, piece);
  });
  listen<PointerEvent>(document, 'pointerdown pointermove pointercancel', signal, (event) => {
    if (!press || event === press.down) return;
    const isOurs = event.pointerId === press.down.pointerId;
    if (event.type !== 'pointermove' || (isOurs && hasStrayed(event, press.down))) end();
  });
  listen<PointerEvent>(document, 'pointerup', signal, (up) => {
    if (up.pointerId !== press?.down.pointerId) return;
    const { down, piece, holdTime } = press;
    end();
    if (hasStrayed(up, down)) return;
    // By the events' own times, which a busy page does not stretch.
    const length = up.timeStamp - down.timeStamp;
    if (length >= holdTime) options.onHold(piece);
    else if (length < Math.max(LONGEST_SURE_TAP, holdTime * MEANT_AS_HOLD)) options.onTap(piece);
  });
  watchBareClicks(surface, signal, ({ detail, target }) => {
    const piece = detail === 0 && options.pieceAt(target as Element);
    if (piece) options.onTap(piece);
  });
  // Without its default, a touch is not followed by mouse events, which would land on whatever the tap brought up.
  listen(surface, 'contextmenu touchend', signal, (event) => event.cancelable && event.preventDefault());
  listen(window, 'blur', signal, end);
  onAbort(signal, end);
}
