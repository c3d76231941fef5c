import { type Drill, dueDrills, mergeDrill } from '../../core/drill.ts';
import type { Logbook } from '../../core/logbook.ts';
import { afterTry } from '../../core/rating.ts';
import { newSeed } from '../../platform/chance.ts';
import { keepDrills } from '../../platform/storage/drills.ts';
import { type WaitingDrill, waitingDrill } from '../../platform/storage/waiting-drill.ts';
import { icon, TARGET } from '../../ui/controls/icons.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import { announce, showNote } from '../../ui/sheets/toast.ts';
import type { Route } from '../routing/route.ts';
import { DealtAhead } from './dealt-ahead.ts';
import { DrillView, mainKey } from './drill-view.ts';
import { FirstTries } from './first-tries.ts';
import { t } from './locales/index.ts';
import { type Posed, poseFresh, poseStored } from './posing.ts';
import { playableDrills, type Trained } from './training.ts';

/** A skill with few positions can run out of new ones. After so many deals an old one comes again, as a review. */
const MOST_DEALS = 8;

export interface SittingPlan extends Trained {
  /** The one skill to practise, where the player chose one. */
  skill?: string;
  /** The stored drills that it may bring up. */
  drills: readonly Drill[];
  logbook: Logbook;
  /** False where the database could not be read. */
  isLogbookWhole: boolean;
}

/** One game's rated drills, without end: fresh ones at the player's rating, in turn with those that are due. */
export class Sitting {
  private readonly view: DrillView;
  private readonly signal: AbortSignal;
  private readonly drills: Map<string, Drill>;
  private readonly waiting: WaitingDrill;
  private readonly ahead: DealtAhead;
  private readonly tries: FirstTries;
  private previous?: Drill;
  private wasDue = false;

  constructor(
    private readonly plan: SittingPlan,
    route: Route,
  ) {
    const { card, skill, drills, logbook, isLogbookWhole } = plan;
    this.signal = route.signal;
    this.view = new DrillView(plan, route);
    this.drills = new Map(drills.map((drill) => [drill.id, drill]));
    this.waiting = waitingDrill(card.id, skill);
    this.ahead = new DealtAhead((points, signal) => this.deal(points, signal), this.signal);
    this.tries = new FirstTries(logbook, isLogbookWhole, this.signal);
    this.showRating();
  }

  /** `wanted` is the id of a drill to take before any other. */
  begin(wanted?: string): Promise<void> {
    const own = this.drills.get(wanted ?? '');
    return this.play(own ? this.poseDue(own) : this.choose());
  }

  private isNew(drill: Drill): boolean {
    return !this.tries.at(drill) && (this.drills.get(drill.id) ?? drill).tries.length === 0;
  }

  private choose(): Promise<Posed> {
    const waiting = this.waiting.read();
    if (waiting && playableDrills(this.plan, [waiting.drill]).length > 0)
      return poseStored(this.plan, waiting.drill, waiting.seed, this.signal).catch((error) => {
        this.waiting.clear();
        throw error;
      });
    this.waiting.clear();
    // Never the one that was just played, whose answer is still in sight.
    const due = dueDrills([...this.drills.values()], Date.now()).find(({ id }) => id !== this.previous?.id);
    if (due && !this.wasDue) return this.poseDue(due);
    this.wasDue = false;
    return this.ahead.take(this.tries.rating.points);
  }

  private poseDue(drill: Drill): Promise<Posed> {
    this.wasDue = true;
    return poseStored(this.plan, drill, newSeed(), this.signal);
  }

  private async deal(grade: number, signal: AbortSignal): Promise<Posed> {
    for (let deals = 1; ; deals++) {
      const posed = await poseFresh(this.plan, { grade, skill: this.plan.skill, seed: newSeed() }, signal);
      if (deals === MOST_DEALS || (this.isNew(posed.drill) && posed.drill.id !== this.previous?.id)) return posed;
    }
  }

  private async play(upcoming: Promise<Posed>): Promise<void> {
    const posed = await this.view.waitFor(upcoming, () => void this.begin());
    if (!posed) return;
    const { drill, grade, seed } = posed;
    const isRated = this.isNew(drill);
    const isWaiting = this.waiting.read()?.drill.id === drill.id;
    this.previous = drill;
    this.showRating();
    const { rating } = this.tries;
    const outcomes = isRated ? [true, false].map((isSolved) => afterTry(rating, { grade, isSolved })) : [rating];
    this.ahead.prepare(...outcomes.map(({ points }) => points));

    if (isWaiting && drill.tries.length === 0 && this.tries.at(drill)?.isSolved === false) {
      showNote(t.left);
      return this.view.practise(posed, this.close(drill, false));
    }
    if (!this.waiting.read()) this.waiting.write(drill, seed);
    let recorder: ((isSolved: boolean) => void) | undefined;
    const record = (isSolved: boolean): void => {
      if (isRated) recorder ??= this.tries.begin(drill, grade);
      recorder?.(isSolved);
    };
    this.view.show(posed, {
      note: isRated ? (drill.isOwn ? t.own : t.grade({ grade })) : t.review,
      counts: isRated,
      // It is a miss until it is solved, so that leaving it is one.
      onBegin: () => record(false),
      onEnd: (verdict) => {
        record(verdict.kind === 'solved');
        this.showRating(this.tries.rating.points - rating.points);
        this.view.showVerdict(posed, verdict, this.close(drill, verdict.kind === 'solved'));
      },
    });
  }

  /** Notes when the drill is due again, and returns the maker of the key for the next. */
  private close(drill: Drill, isSolved: boolean): () => JQuery {
    if (this.waiting.read()?.drill.id === drill.id) this.waiting.clear();
    // A fresh one that is solved has done its work.
    if (!isSolved || this.drills.has(drill.id)) {
      const tried = mergeDrill(this.drills.get(drill.id), { ...drill, tries: [{ at: Date.now(), isSolved }] });
      this.drills.set(drill.id, tried);
      void keepDrills([tried]);
    }
    const upcoming = this.choose();
    // A failure is told when the player goes on.
    upcoming.catch(() => undefined);
    return () => mainKey(t.next, () => void this.play(upcoming));
  }

  private showRating(change = 0): void {
    const { points } = this.tries.rating;
    fill(
      this.view.layout.tools,
      change === 0
        ? icon(TARGET)
        : el(`small.${change > 0 ? 'gain' : 'loss'}`, `${change > 0 ? '+' : '−'}${Math.abs(change)}`),
      el('span.unseen', `${t.rating}: `),
      el('b', { 'data-rating': points, title: t.rating }, String(points)),
    );
    if (change !== 0) announce(`${t.rating}: ${points}`);
  }
}
