import { onAbort } from '../../../core/signal.ts';
import { listen } from '../../../ui/dom/lifetimes.ts';
import { type Hold, startHold } from '../../../ui/gestures/hold.ts';
import { distanceBetween, type Pieces } from '../../../ui/gestures/pieces.ts';
import { SLACK } from '../../../ui/gestures/pointer.ts';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** Each button's bit in an event's `buttons`. */
const BITS = [1, 4, 2];

export interface MouseOptions extends Pieces {
  /** Whether a right click on this piece acts as the button goes down. Otherwise it waits, as a chord may follow. */
  takesRightAtOnce(piece: number): boolean;
  onRightClick(piece: number): void;
  onChord(piece: number): void;
  /** Each time that the right button goes down, whatever comes of it. */
  onRightButton(): void;
}

/**
 * | State   | Begins with                      | A button that goes up |
 * | ------- | -------------------------------- | --------------------- |
 * | `left`  | the left button alone            | taps                  |
 * | `right` | the right alone, where it waits  | right-clicks          |
 * | `chord` | the middle, or any second button | chords                |
 * | `spent` | whatever has acted               | does nothing          |
 *
 * Each acts on the piece that is under the pointer then, and all end in `idle` once every button is up.
 */
type MouseState = 'idle' | 'left' | 'right' | 'chord' | 'spent';

/** A mouse's buttons, as the desktop Minesweepers read them. Returns the way to call off the press under way. */
export function watchMouse(surface: JQuery, signal: AbortSignal, options: MouseOptions): () => void {
  let state: MouseState = 'idle';
  let still: { down: PointerEvent; piece: number; hold: Hold } | undefined;
  let isMenuOurs = false;

  function endHold(): void {
    still?.hold.cancel();
    still = undefined;
  }

  function enter(next: MouseState, piece?: number): void {
    state = next;
    options.sink(state === 'left' || state === 'chord' ? piece : undefined, state === 'chord');
    if (state !== 'left') endHold();
  }

  function pressLeft(down: PointerEvent, piece: number): void {
    enter('left', piece);
    const length = options.holdTime(piece);
    if (length === undefined) return;
    const hold = startHold(down, length, signal, () => {
      enter('spent');
      options.onHold(piece);
    });
    still = { down, piece, hold };
  }

  function press(event: PointerEvent, piece: number | undefined): void {
    // A Mac's right click may be a left click with Control.
    const button = event.button === LEFT && event.ctrlKey ? RIGHT : event.button;
    if (button === RIGHT) {
      isMenuOurs = true;
      options.onRightButton();
    }
    if (state !== 'idle' || button === MIDDLE || piece === undefined) enter('chord', piece);
    else if (button === LEFT) pressLeft(event, piece);
    else if (options.takesRightAtOnce(piece)) {
      enter('spent');
      options.onRightClick(piece);
    } else enter('right');
  }

  function release(event: PointerEvent, piece: number | undefined): void {
    const [released, wasHeld] = [state, still?.piece === piece && still?.hold.isDueAt(event)];
    enter(event.type === 'pointerup' ? 'idle' : 'spent');
    if (piece === undefined) return;
    if (released === 'chord') options.onChord(piece);
    else if (released === 'right') options.onRightClick(piece);
    else if (wasHeld) options.onHold(piece);
    else if (released === 'left') options.onTap(piece);
  }

  function move(event: PointerEvent, piece: number | undefined): void {
    if (still && (piece !== still.piece || distanceBetween(event, still.down) > SLACK)) endHold();
    // No button is down where the page never heard of a release.
    enter(event.buttons === 0 ? 'idle' : state, piece);
  }

  const reset = (): void => void (state !== 'idle' && enter('idle'));

  listen<PointerEvent>(document, 'pointerdown', signal, (down) => {
    reset();
    isMenuOurs = false;
    const piece = down.pointerType === 'mouse' && down.button <= RIGHT ? options.pieceAt(down) : undefined;
    if (piece !== undefined) press(down, piece);
  });
  // Only the first button down and the last one up have events of their own. The others come as a move that names them.
  listen<PointerEvent>(document, 'pointermove pointerup', signal, (event) => {
    if (state === 'idle' || event.pointerType !== 'mouse') return;
    const [piece, bit] = [options.pieceAt(event), BITS[event.button]];
    if (!bit) move(event, piece);
    else if (event.buttons & bit) press(event, piece);
    else release(event, piece);
  });
  // The middle button would otherwise start the browser's own scrolling, or on Linux paste.
  listen(surface, 'mousedown mouseup auxclick', signal, (event) => event.preventDefault());
  // Windows opens the menu as the button goes up, which may be off the board.
  listen(document, 'contextmenu', signal, (event) => {
    if (isMenuOurs) event.preventDefault();
    isMenuOurs = false;
  });
  listen(document, 'pointercancel', signal, reset);
  listen(window, 'blur', signal, reset);
  onAbort(signal, reset);
  return reset;
}
