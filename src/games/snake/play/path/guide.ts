import type { Controller } from '../../../../core/controller.ts';
import { isOver, type Move } from '../../../../core/rules.ts';
import { el } from '../../../../ui/dom/elements.ts';
import type { LessonContext } from '../../../../ui/game/path.ts';
import { hasMouse } from '../../../../ui/input/keys.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { t } from '../../locales/index.ts';
import { cellsAlong, HEADING_NAMES, NOWHERE, neighbour } from '../../rules/geometry.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { startCue } from '../../view/message.ts';
import type { SnakeRenderer } from '../../view/renderer.ts';
import { headingsOf, type Leg } from './lessons.ts';

/** Leads the snake along a lesson's way. It waits at each bend for the player's turn, and declines any other. */
export class Guide implements Controller {
  private readonly way: number[];
  /** For each step, its leg and the step on which that begins. */
  private readonly places: { leg: Leg; first: number }[];
  private readonly cue = el('strong', { 'data-prompt': '' });

  constructor(
    legs: readonly Leg[],
    private readonly context: LessonContext<Setup, State>,
    private readonly renderer: SnakeRenderer,
  ) {
    this.way = headingsOf(legs);
    this.places = legs.flatMap((leg, index) =>
      Array(leg.way.length).fill({ leg, first: headingsOf(legs.slice(0, index)).length }),
    );
    renderer.sign.addLine(this.cue)(true);
  }

  takeTurn(): void {
    const { runner, say } = this.context;
    const { status, steps } = runner.state;
    if (isOver(status)) {
      say(t.path.done);
      this.prompt('');
      this.renderer.mark();
      return;
    }
    say(t.path.legs[this.places[steps].leg.says]);
    this.markWay();
    if (status === 'ready') this.prompt(startCue());
    else if (!this.holdsTick()) this.prompt('');
    else
      this.prompt(
        this.isAsking ? t.path.whichWay : (hasMouse() ? t.path.press : t.path.swipe)[HEADING_NAMES[this.way[steps]]],
      );
  }

  holdsTick(): boolean {
    const { steps, heading, turns } = this.context.runner.state;
    return turns.length === 0 && this.way[steps] !== heading;
  }

  allows(move: Move): boolean {
    const { steps, heading, turns, field, body, status } = this.context.runner.state;
    const [step, latest] = [steps + turns.length, turns.at(-1) ?? heading];
    if (move === this.way[step] || step >= this.way.length) return move === this.way[step];
    const isStraight = move === latest;
    if (isStraight && (status === 'ready' || !this.holdsTick())) return true;
    const cell = neighbour(field, cellsAlong(field, body[0], turns)[turns.length], move);
    this.context.correct(move === (latest ^ 2) ? t.path.noReverse : this.faultOf(move, cell, step));
    this.markWay(cell === NOWHERE || move === (latest ^ 2) ? undefined : cell);
    return false;
  }

  /** Whether the snake stands before a turn that the player is to find. */
  private get isAsking(): boolean {
    const { steps, turns } = this.context.runner.state;
    const { leg, first } = this.places[steps];
    return leg.isQuestion === true && steps === first && turns.length === 0;
  }

  private faultOf(move: Move, cell: number, step: number): string {
    const { walls, body, heading } = this.context.runner.state;
    const { leg, first } = this.places[step];
    if (cell === NOWHERE) return t.path.wouldHit.rim;
    if (walls.includes(cell)) return t.path.wouldHit.wall;
    if (body.subarray(0, -1).includes(cell)) return t.path.wouldHit.self;
    const isOnStraight = this.way[step] === (this.way[step - 1] ?? heading);
    const nextTurn = this.way.slice(step).find((later) => later !== this.way[step]);
    if (leg.warns && (!leg.isQuestion || step === first)) return t.path.warnings[leg.warns];
    return isOnStraight && move === nextTurn ? t.path.tooEarly : t.path.offTheLine;
  }

  private markWay(cross?: number): void {
    const { steps, body } = this.context.runner.state;
    const { leg, first } = this.places[steps];
    const headings = this.isAsking ? [] : this.way.slice(steps, first + leg.way.length);
    this.renderer.mark({ way: { from: body[0], headings }, cross });
  }

  private prompt(text: string): void {
    if (text && text !== this.cue.data('words')) announce(text);
    this.cue.text(text).data('words', text);
  }
}
