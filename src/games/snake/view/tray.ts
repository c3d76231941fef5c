import $ from 'jquery';
import { onAbort } from '../../../core/signal.ts';
import { el } from '../../../ui/dom/elements.ts';
import { listen, watchSize } from '../../../ui/dom/lifetimes.ts';
import { duration } from '../../../ui/look/motion.ts';
import { themeChanged } from '../../../ui/look/theme.ts';
import { placeOf } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { retroSetting } from '../settings.ts';
import { readPalette, TURN } from './brush.ts';
import { FieldCanvas } from './field-canvas.ts';
import { retroLook } from './look-retro.ts';
import { roundLook } from './look-round.ts';
import { Shape } from './shape.ts';

/** The wooden frame and its shadow, both sides together, in CSS pixels. */
const FRAME = 18;
/** How far the head looks into a turn before it is taken, as a share of the turn. */
const GLANCE = 0.5;
/** Milliseconds in which the head makes most of a swing. */
const SWING = 30;

const angleOf = (heading: number): number => ((heading - 1) * TURN) / 4;
const shortWay = (angle: number): number => angle - TURN * Math.round(angle / TURN);

/** The field in its frame, and whatever about it moves between the rules' steps. */
export class Tray {
  readonly canvas: JQuery;
  readonly element: JQuery;
  readonly room: JQuery;
  private readonly fieldCanvas: FieldCanvas;
  private readonly effects = { impact: 0, landing: 1 };
  private snake: Shape;
  private ghost?: Shape;
  private marks: readonly number[] = [];
  private facing = 0;
  private latest = { progress: 1, time: 0, now: 0 };

  constructor(state: State, signal: AbortSignal) {
    this.snake = new Shape(state);
    this.fieldCanvas = new FieldCanvas(state.field);
    this.canvas = this.fieldCanvas.canvas;
    this.element = el('.tray', this.canvas);
    this.room = el('.snake-room', this.element);

    let room: [width: number, height: number] | undefined;
    const refit = (): void => {
      if (!room) return;
      const cell = this.fieldCanvas.fit(...room, readPalette(), retroSetting.get() ? retroLook : roundLook);
      this.room.css('--cell', `${cell}px`);
      this.repaint();
    };
    watchSize(this.room, signal, (width, height) => {
      room = [width - FRAME, height - FRAME];
      refit();
    });
    const followPixelRatio = (): void => {
      refit();
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener('change', followPixelRatio, { signal, once: true });
    };
    followPixelRatio();
    themeChanged.listen(refit, signal);
    retroSetting.watch(refit, signal);
    listen(this.canvas, 'contextrestored', signal, refit);
    onAbort(signal, () => $(this.effects).add(this.element).stop(true));
  }

  /** How far down the window the head is. */
  get headHeight(): number {
    const { field, body } = this.snake.state;
    const { top, height } = this.canvas[0].getBoundingClientRect();
    return top + (height * (placeOf(field, body[0])[1] + 0.5)) / field.height;
  }

  /** `isSudden` where the state does not follow from the one before. */
  show(state: State, isSudden: boolean): void {
    const hasCrashed = state.halt === 'crashed';
    this.snake = new Shape(state);
    this.canvas.attr({ 'data-head': placeOf(state.field, state.body[0]).join(), 'data-length': state.body.length });
    if (isSudden || hasCrashed || state.status === 'won') {
      Object.assign($(this.effects).stop()[0], { impact: Number(hasCrashed), landing: 1 });
      this.fieldCanvas.spoil();
    }
    if (isSudden) this.facing = angleOf(state.heading);
    else if (state.status === 'won') this.playOut('landing', duration('calm'));
    else if (hasCrashed) {
      this.playOut('impact', duration('slow'));
      for (const shiftX of [-5, 4, -2, 0]) this.element.animate({ shiftX }, duration('quick') / 2);
    }
  }

  mark(cells: readonly number[]): void {
    this.marks = cells;
    this.fieldCanvas.spoil();
    this.repaint();
  }

  paint(progress: number, time: number, ghost?: Shape): void {
    const { snake, latest, marks } = this;
    const { heading, turns } = snake.state;
    const now = performance.now();
    const isSmooth = !$.fx.off && !retroSetting.get();
    const ahead = angleOf(heading);
    const wanted = ahead + GLANCE * shortWay(angleOf(turns[0] ?? heading) - ahead);
    // The run's clock outruns the real one when a game is sped up.
    const elapsed = Math.max(now - latest.now, time - latest.time);
    this.facing += shortWay(wanted - this.facing) * (isSmooth ? 1 - Math.exp(-elapsed / SWING) : 1);
    this.latest = { progress, time, now };
    this.ghost = isSmooth ? ghost : ghost?.pose(1);
    snake.pose(isSmooth ? progress * this.effects.landing : 1);
    const { impact } = this.effects;
    this.fieldCanvas.paint({ snake, ghost, marks, impact, facing: this.facing, time: isSmooth ? now : 0 });
  }

  repaint(): void {
    this.paint(this.latest.progress, this.latest.time, this.ghost);
  }

  /** The run's frames stop when the game ends, so its last movement is played here. */
  private playOut(effect: keyof Tray['effects'], length: number): void {
    this.effects[effect] = 0;
    const progress = (): void => {
      this.fieldCanvas.spoil();
      this.repaint();
    };
    $(this.effects).animate({ [effect]: 1 }, { duration: length, easing: 'linear', progress });
  }
}
