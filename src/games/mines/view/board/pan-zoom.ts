import $ from 'jquery';
import { clamp } from '../../../../core/clamp.ts';
import { Emitter, onAbort } from '../../../../core/signal.ts';
import { el } from '../../../../ui/dom/elements.ts';
import { listen } from '../../../../ui/dom/lifetimes.ts';
import { SLACK } from '../../../../ui/gestures/pointer.ts';
import { duration } from '../../../../ui/look/motion.ts';

interface Point {
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

/** The scale, and the middle of what shows as shares of the content's width and height. */
export interface Viewpoint extends Point {
  zoom: number | 'whole';
}

const MOST_SCALE = 2.25;
const GLIDE_TIME = 900;
/** In pixels a millisecond. A slower finger was placing the content, not throwing it. */
const SLOWEST_THROW = 0.25;
const THROW_MEMORY = 90;
const WHEEL_PER_DOUBLING = 240;
/** The middle button clicks too, and a hand that is quick drifts as it does. */
const MIDDLE_BUTTON_SLACK = 32;

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * A window on content that may be larger than its room. It really scrolls, so that focus, the wheel and screen
 * readers move it too. A mouse drags it by the middle button or with Shift. Content that fits zooms only if it is
 * fine, and pans only once it is zoomed.
 */
export class PanZoom {
  readonly element: JQuery;
  readonly zoomed = new Emitter();
  /** After each change of `viewpoint`. */
  readonly moved = new Emitter();
  /** As a pointer moves the content, which is then no press. */
  readonly dragged = new Emitter();
  /** As two fingers move it. */
  readonly pinched = new Emitter();
  /** False for content that fits and is large enough as it is. */
  zooms = false;
  scale = 1;
  /** The scale at which all of the content shows. */
  wholeScale = 1;
  /** A touch now is meant to stop the content, not to press it. */
  isGliding = false;
  private readonly sizer: JQuery;
  private readonly window: JQuery;
  private readonly edges = ['left', 'right', 'top', 'bottom'].map((side) => el(`i.pan-more.${side}`));
  private readonly fingers = new Map<number, Point>();
  private size: Size = { width: 0, height: 0 };
  private room: Size = this.size;
  /** As last seen, because reading it takes a layout. */
  private scroll: Point = { x: 0, y: 0 };
  private grip?: { held?: Point; from: Point; spread: number; scale: number; isMoving: boolean };
  /** Where each finger was when the grip was taken. */
  private gripped = new Map<number, Point>();
  private slack = SLACK;
  private trail: (Point & { at: number })[] = [];

  constructor(
    private readonly content: JQuery,
    signal: AbortSignal,
  ) {
    this.sizer = el('.pan-sizer', content);
    this.window = el('.pan-window', this.sizer);
    this.element = el('.pan-zoom', this.window, ...this.edges);
    listen<PointerEvent>(this.window, 'pointerdown', signal, (event) => this.touch(event));
    listen<PointerEvent>(document, 'pointermove', signal, (event) => this.drag(event));
    listen<PointerEvent>(document, 'pointerup pointercancel', signal, (event) => this.release(event));
    listen(this.window, 'scroll', signal, () => this.showEdges());
    listen<WheelEvent>(this.window, 'wheel', signal, (event) => this.turnWheel(event));
    onAbort(signal, () => this.window.stop());
  }

  get isWhole(): boolean {
    return this.scale <= this.wholeScale;
  }

  get viewpoint(): Viewpoint {
    const { size, room, scale, scroll } = this;
    const middle = (scrolled: number, content: number, shown: number): number =>
      clamp((scrolled + Math.min(shown, content) / 2) / content, 0, 1);
    return {
      zoom: this.isWhole ? 'whole' : scale,
      x: middle(scroll.x, size.width * scale, room.width),
      y: middle(scroll.y, size.height * scale, room.height),
    };
  }

  /** Goes there at once. */
  lookFrom({ zoom, x, y }: Viewpoint): void {
    if (!this.zooms) return;
    this.setScale(zoom === 'whole' ? this.wholeScale : zoom);
    this.window[0].scrollLeft = x * this.size.width * this.scale - this.room.width / 2;
    this.window[0].scrollTop = y * this.size.height * this.scale - this.room.height / 2;
    this.showEdges();
  }

  showWhole(): void {
    this.zoomTo(this.wholeScale);
  }

  /** `size` is the content's own. A zoom that the player chose is kept. */
  layOut(size: Size, room: Size, isFine = false): void {
    const wasZoomedOut = this.isWhole && this.scale < 1;
    this.size = size;
    this.room = room;
    this.wholeScale = Math.min(1, room.width / size.width, room.height / size.height);
    this.zooms = isFine || this.wholeScale < 1;
    this.window.stop();
    this.content.css({ ...size });
    this.setScale(!this.zooms || wasZoomedOut ? this.wholeScale : this.scale);
  }

  /** Keeps `point` of the content, or else the middle of what shows, in the middle. */
  zoomTo(scale: number, point?: Point): void {
    if (!this.zooms) return;
    const box = this.window.stop()[0].getBoundingClientRect();
    const middle = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    const held = point ? { x: point.x / this.size.width, y: point.y / this.size.height } : this.shareAt(middle);
    const [from, to] = [this.scale, clamp(scale, this.wholeScale, MOST_SCALE)];
    const step = (share: number): void => this.place(held, middle, share < 1 ? from + (to - from) * share : to);
    this.window.prop('zoomShare', 0).animate({ zoomShare: 1 }, { duration: duration('calm'), easing: 'settle', step });
  }

  /** Scrolls just far enough to show `point` of the content with `margin` around it. */
  reveal(point: Point, margin: number): void {
    if (this.isWhole) return;
    const [scroller] = this.window.stop(true, !this.isGliding);
    const within = (scroll: number, at: number, length: number): number => {
      const kept = Math.min(margin * this.scale, length / 2);
      return clamp(scroll, at * this.scale + kept - length, at * this.scale - kept);
    };
    scroller.scrollLeft = within(scroller.scrollLeft, point.x, this.room.width);
    scroller.scrollTop = within(scroller.scrollTop, point.y, this.room.height);
  }

  private setScale(scale: number): void {
    this.scale = clamp(scale, this.wholeScale, MOST_SCALE);
    const [width, height] = [this.size.width * this.scale, this.size.height * this.scale];
    this.content.css('transform', `scale(${this.scale})`);
    this.sizer.css({ width, height });
    this.window.css({ width: Math.min(width, this.room.width), height: Math.min(height, this.room.height) });
    // First, as the edges need a layout, which should be the only one.
    this.zoomed.emit();
    this.showEdges();
  }

  /** How far the content can scroll. */
  private get range(): Point {
    const { size, room, scale } = this;
    return { x: Math.max(0, size.width * scale - room.width), y: Math.max(0, size.height * scale - room.height) };
  }

  private showEdges(): void {
    const { x, y } = this.range;
    const { scrollLeft, scrollTop } = this.isWhole ? { scrollLeft: 0, scrollTop: 0 } : this.window[0];
    this.scroll = { x: scrollLeft, y: scrollTop };
    [scrollLeft, x - scrollLeft, scrollTop, y - scrollTop].forEach((beyond, side) => {
      this.edges[side].toggleClass('shown', beyond >= 2);
    });
    this.moved.emit();
  }

  /** A point of the screen as shares of the content's width and height. */
  private shareAt({ x, y }: Point): Point {
    const box = this.sizer[0].getBoundingClientRect();
    return { x: (x - box.left) / box.width, y: (y - box.top) / box.height };
  }

  private place(held: Point, under: Point, scale: number): void {
    if (scale !== this.scale) this.setScale(scale);
    const box = this.sizer[0].getBoundingClientRect();
    this.window[0].scrollLeft += box.left + held.x * box.width - under.x;
    this.window[0].scrollTop += box.top + held.y * box.height - under.y;
  }

  private turnWheel(event: WheelEvent): void {
    this.window.stop();
    if (!this.zooms) return;
    // A trackpad's pinch arrives as the wheel with Control.
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      const doublings = clamp(-event.deltaY * 3, -100, 100) / WHEEL_PER_DOUBLING;
      this.place(this.shareAt(pointOf(event)), pointOf(event), this.scale * 2 ** doublings);
    } else if (!this.isWhole && this.range.y < 1 && event.deltaX === 0) {
      // With nothing above or below, the wheel goes sideways.
      event.preventDefault();
      this.window[0].scrollLeft += event.deltaY;
    }
  }

  /** The two latest fingers, as an earlier one is a thumb that rests. */
  private get hand(): { middle: Point; spread: number } {
    const [one, other = one] = [...this.fingers.values()].slice(-2);
    return { middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 }, spread: distance(one, other) };
  }

  private takeGrip(isMoving: boolean): void {
    const { middle, spread } = this.hand;
    this.grip = { from: middle, spread, scale: this.scale, isMoving };
    this.gripped = new Map(this.fingers);
    this.trail = [];
  }

  private touch(event: PointerEvent): void {
    if (!this.zooms) return;
    this.window.stop();
    if (event.isPrimary) this.fingers.clear();
    const isMiddleButton = event.button === 1;
    const isForPressing = event.pointerType === 'mouse' && (this.isWhole || !(isMiddleButton || event.shiftKey));
    if (isForPressing || event.button === 2) return;
    this.slack = isMiddleButton ? MIDDLE_BUTTON_SLACK : SLACK;
    this.fingers.set(event.pointerId, pointOf(event));
    // A second finger may only tap.
    this.takeGrip(false);
  }

  private drag(event: PointerEvent): void {
    const { grip } = this;
    const gripped = this.gripped.get(event.pointerId);
    if (!grip || !gripped || !this.fingers.has(event.pointerId)) return;
    this.fingers.set(event.pointerId, pointOf(event));
    const { middle, spread } = this.hand;
    const isPinch = this.fingers.size > 1;
    grip.isMoving ||= distance(pointOf(event), gripped) > this.slack;
    if (!grip.isMoving || (this.isWhole && !isPinch)) return;
    this.dragged.emit();
    if (isPinch) this.pinched.emit();
    // Not measured sooner, as that would cost every tap a layout.
    grip.held ??= this.shareAt(grip.from);
    this.content.toggleClass('pinched', grip.spread > 0);
    this.place(grip.held, middle, grip.spread > 0 ? (grip.scale * spread) / grip.spread : this.scale);
    this.trail = [...this.trail.slice(-12), { ...middle, at: event.timeStamp }];
  }

  private release(event: PointerEvent): void {
    if (!this.fingers.delete(event.pointerId)) return;
    this.content.removeClass('pinched');
    if (this.fingers.size > 0) this.takeGrip(this.grip?.isMoving ?? false);
    else this.glide(event.timeStamp);
  }

  private glide(now: number): void {
    const { trail } = this;
    const last = trail[trail.length - 1];
    if (trail.length < 2 || now - last.at > THROW_MEMORY || $.fx.off) return;
    // A slow device reports few moves, so the one before the last counts however old it is.
    const first = trail.find(({ at }, index) => last.at - at < THROW_MEMORY || index === trail.length - 2) ?? last;
    const time = Math.max(1, last.at - first.at);
    const speed = distance(first, last) / time;
    if (speed < SLOWEST_THROW) return;
    // The easing sets out at three times its mean speed, which must be the finger's.
    const reach = GLIDE_TIME / 3 / time;
    const from = { x: this.window[0].scrollLeft, y: this.window[0].scrollTop };
    const x = clamp(from.x + (first.x - last.x) * reach, 0, this.range.x);
    const y = clamp(from.y + (first.y - last.y) * reach, 0, this.range.y);
    this.isGliding = true;
    this.window.animate(
      { scrollLeft: x, scrollTop: y },
      {
        duration: (3 * distance(from, { x, y })) / speed,
        easing: 'settle',
        progress: (_, share) => {
          this.isGliding = share < 0.75;
        },
        always: () => {
          this.isGliding = false;
        },
      },
    );
  }
}
