import type { Drill } from '../../core/drill.ts';
import { emptyLogbook, type Logbook, mergeLogbooks, nextTryAt } from '../../core/logbook.ts';
import { hashText } from '../../core/random.ts';
import { afterTry, FIRST_RATING, type Rating, type Try } from '../../core/rating.ts';
import { watchOtherTabs } from '../../platform/storage/local.ts';
import { addToLogbook, listLogbooks, ratingOf, TRIES } from '../../platform/storage/logbooks.ts';
import { noteRating } from '../../platform/storage/ratings.ts';

/** One game's first tries and the rating that follows from them, kept up without going through them all again. */
export class FirstTries {
  rating: Rating = FIRST_RATING;
  private readonly game: string;
  private byDrill = new Map<number, Try>();
  private latest?: Try;

  constructor(logbook: Logbook, isWhole: boolean, signal: AbortSignal) {
    this.game = logbook.game;
    this.adopt(logbook, isWhole);
    watchOtherTabs((key) => key?.startsWith(TRIES) && this.catchUp(), signal);
  }

  at({ id }: Drill): Try | undefined {
    return this.byDrill.get(hashText(id));
  }

  /** Returns the way to record the try, and to change its outcome. Another tab's try at the drill leaves none to record. */
  begin(drill: Drill, grade: number): (isSolved: boolean) => void {
    if (this.at(drill)) return () => undefined;
    const { game, rating } = this;
    const begun = { at: nextTryAt(this.latest, Date.now()), drill: hashText(drill.id), skill: drill.skill, grade };
    return (isSolved) => {
      this.latest = { ...begun, isSolved };
      this.byDrill.set(begun.drill, this.latest);
      this.rating = afterTry(rating, this.latest);
      noteRating(game, this.rating.points);
      void addToLogbook({ ...emptyLogbook(game), tries: [this.latest] });
    };
  }

  private adopt(logbook: Logbook, isWhole: boolean): void {
    const { tries } = logbook;
    this.rating = ratingOf(logbook, isWhole);
    this.byDrill = new Map(tries.map((each) => [each.drill, each]));
    this.latest = tries.at(-1);
  }

  private async catchUp(): Promise<void> {
    const { items, isWhole } = await listLogbooks();
    const own = { ...emptyLogbook(this.game), tries: [...this.byDrill.values()] };
    this.adopt(mergeLogbooks(this.game, [own, ...items]), isWhole);
  }
}
