import $ from 'jquery';
import { Emitter, onAbort } from '../../../core/signal.ts';
import { el } from '../../../ui/dom/elements.ts';
import { listen, watchSize } from '../../../ui/dom/lifetimes.ts';
import { duration } from '../../../ui/look/motion.ts';
import { themeChanged } from '../../../ui/look/theme.ts';
import { placeOf } from '../rules/geometry.ts';
import { type State, seatStates, snakesOf } from '../rules/state.ts';
import { patternSetting, retroSetting } from '../settings.ts';
import { angleOf, readPalette, shortWay } from './canvas/brush.ts';
import { FieldCanvas } from './canvas/field-canvas.ts';
import { chosenLook, glides } from './canvas/looks.ts';
import { Shape } from './canvas/shape.ts';
import type { GhostPose } from './ghost.ts';
import type { Marks } from './marks.ts';
import { canTurn, isLandscape, turnedMarks, turnedState, uprightHeading } from './turning.ts';

/** The wooden frame and its shadow, both sides together, in CSS pixels. */
const FRAME = 18;
/** How far the head looks into a turn before it is taken, as a share of the turn. */
const GLANCE = 0.5;
/** Milliseconds in which the head makes most of a swing. */
const SWING = 30;

/** The field in its frame, and whatever about it moves between the rules' steps. */
export class Tray {
  private readonly fieldCanvas = new FieldCanvas();
  readonly canvas = this.fieldCanvas.canvas;
  readonly element = el('.tray', this.canvas);
  readonly room = el('.snake-room', this.element);
  /** When the field turns to fit its room. It was not seen the other way if the room has only just been measured. */
  readonly turned = new Emitter<{ wasSeen: boolean }>();
  private isTurned: boolean;
  private readonly effects = { impact: 0, landing: 1 };
  /** By seat. */
  private snakes: Shape[];
  private ghost?: Shape;
  private ghostPose?: GhostPose;
  private marks: Marks = {};
  private facings = [0, 0];
  private latest = { progress: 1, time: 0, now: 0 };

  constructor(
    private state: State,
    signal: AbortSignal,
  ) {
    const mayTurn = canTurn(state.field);
    // A guess, for whatever is read or steered before the room is measured.
    this.isTurned = mayTurn && isLandscape();
    this.snakes = this.shapesOf(state);
    this.element.toggleClass('edgeless', state.field.wraps);

    let room: [width: number, height: number] | undefined;
    const refit = (): void => {
      if (!room) return;
      const cell = this.fieldCanvas.fit(this.seen.field, ...room, readPalette(), chosenLook());
      this.room.css('--cell', `${cell}px`);
      this.repaint();
    };
    watchSize(this.room, signal, (width, height) => {
      const isFirst = !room;
      // A duel's seats are at the ends of the device, whatever room they leave.
      const isWide = state.duel ? isLandscape() : width > height;
      const mustTurn = mayTurn && isWide !== this.isTurned;
      room = [width - FRAME, height - FRAME];
      if (mustTurn) this.turn();
      refit();
      if (mustTurn) this.turned.emit({ wasSeen: !isFirst });
    });
    const followPixelRatio = (): void => {
      refit();
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener('change', followPixelRatio, { signal, once: true });
    };
    followPixelRatio();
    themeChanged.listen(refit, signal);
    for (const setting of [retroSetting, patternSetting]) setting.watch(refit, signal);
    listen(this.canvas, 'contextrestored', signal, refit);
    onAbort(signal, () => $(this.effects).add(this.element).stop(true));
  }

  /** The latest state, as the player sees it. */
  get seen(): State {
    return this.snakes[0].state;
  }

  asSeen(state: State): State {
    return this.isTurned ? turnedState(state) : state;
  }

  /** The rules' heading for a way on the screen. */
  headingFor(seen: number): number {
    return this.isTurned ? uprightHeading(this.state.field, seen) : seen;
  }

  /** How far down the window the head is. */
  get headHeight(): number {
    const { field, body } = this.seen;
    const { top, height } = this.canvas[0].getBoundingClientRect();
    return top + (height * (placeOf(field, body[0])[1] + 0.5)) / field.height;
  }

  /** `isSudden` where the state does not follow from the one before. */
  show(state: State, isSudden: boolean): void {
    const hasCrashed = snakesOf(state).some(({ halt }) => halt === 'crashed');
    const hasStopped = hasCrashed || state.duel?.isRoundOver === true;
    const isNewRound = state.steps < this.state.steps;
    this.state = state;
    this.snakes = this.shapesOf(state);
    const { field, body, duel } = this.seen;
    this.name('head', placeOf(field, body[0]).join());
    this.name('length', String(body.length));
    if (duel) this.name('second-head', placeOf(field, duel.second.body[0]).join());
    if (isSudden || hasStopped || state.status === 'won') {
      Object.assign($(this.effects).stop()[0], { impact: Number(hasStopped), landing: 1 });
      this.fieldCanvas.spoil();
    }
    if (isSudden || isNewRound) this.facings = snakesOf(this.seen).map(({ heading }) => angleOf(heading));
    else if (hasStopped) this.playOut('impact', duration('slow'));
    else if (state.status === 'won') this.playOut('landing', duration('calm'));
    if (hasCrashed && !isSudden)
      for (const shiftX of [-5, 4, -2, 0]) this.element.animate({ shiftX }, duration('quick') / 2);
  }

  mark(marks: Marks): void {
    this.marks = marks;
    this.fieldCanvas.spoil();
    this.repaint();
  }

  paint(progress: number, time: number, ghostPose?: GhostPose): void {
    const { snakes, latest } = this;
    const now = performance.now();
    const isSmooth = glides();
    // The run's clock outruns the real one when a game is sped up.
    const elapsed = Math.max(now - latest.now, time - latest.time);
    const swing = isSmooth ? 1 - Math.exp(-elapsed / SWING) : 1;
    for (const [seat, { state }] of snakes.entries()) {
      const ahead = angleOf(state.heading);
      const wanted = ahead + GLANCE * shortWay(angleOf(state.turns[0] ?? state.heading) - ahead);
      this.facings[seat] += shortWay(wanted - this.facings[seat]) * swing;
    }
    this.latest = { progress, time, now };
    if (ghostPose?.state !== this.ghostPose?.state || !this.ghost)
      this.ghost = ghostPose && new Shape(this.asSeen(ghostPose.state));
    this.ghostPose = ghostPose;
    const ghost = ghostPose && this.ghost?.pose(isSmooth ? ghostPose.progress : 1);
    const marks = this.isTurned ? turnedMarks(this.state.field, this.marks) : this.marks;
    const { impact, landing } = this.effects;
    // The tick after a round is a long one, so a snake that lives ends its step with the other's crash.
    const stepped = this.state.duel?.isRoundOver ? Math.min(1, 2 * impact) : progress * landing;
    const [first, second] = snakes.map((snake, seat) => ({
      snake: snake.pose(isSmooth ? stepped : 1),
      facing: this.facings[seat],
    }));
    // A duel's seats are known by their colours.
    const pattern = second ? undefined : patternSetting.get();
    this.fieldCanvas.paint({ ...first, second, ghost, pattern, marks, impact, time: isSmooth ? now : 0 });
  }

  repaint(): void {
    this.paint(this.latest.progress, this.latest.time, this.ghostPose);
  }

  /** At each step and turn, where `.attr` was measured to take longer than the rules. */
  private name(part: string, value: string): void {
    const canvas = this.canvas[0];
    if (canvas.getAttribute(`data-${part}`) !== value) canvas.setAttribute(`data-${part}`, value);
  }

  private shapesOf(state: State): Shape[] {
    return seatStates(this.asSeen(state)).map((own) => new Shape(own));
  }

  private turn(): void {
    this.isTurned = !this.isTurned;
    this.ghost = undefined;
    this.show(this.state, true);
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
