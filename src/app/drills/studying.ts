import { type Drill, newDrill } from '../../core/drill.ts';
import { FORMAT } from '../../core/fields.ts';
import { factsOf } from '../../core/purpose.ts';
import { type Result, resultOrder } from '../../core/result.ts';
import type { Run } from '../../core/run.ts';
import type { Slip } from '../../core/study.ts';
import { keepDrills } from '../../platform/storage/drills.ts';
import { readReplay } from '../../platform/storage/replays.ts';
import { addStudy, listStudies, removeStudies, type StoredStudy } from '../../platform/storage/studies.ts';
import type { Trained } from './training.ts';

/** For each game: more than the map of skills compares, as not every game calls for every skill. */
const STUDIED_GAMES = 60;

const latest = <Item>(items: Item[], order: (item: Item) => number): Item[] =>
  items.sort((a, b) => order(b) - order(a));

export async function drillSlips(game: string, slips: readonly Slip[], madeAt: number): Promise<Drill[]> {
  const drills = slips.map((slip) => newDrill(game, slip, true, madeAt));
  await keepDrills(drills);
  return drills;
}

/** Has the game's worker go through a finished run, and keeps what it finds. */
export async function studyRun(
  { training }: Trained,
  run: Run,
  result: Result,
  signal: AbortSignal,
): Promise<StoredStudy> {
  const { tallies, slips } = await training.study(run, signal);
  const drills = await drillSlips(run.game, slips, result.endedAt);
  // Help, or a board that was seen before, would flatter the skills.
  const isRealGame = !result.helped && result.counts && !factsOf(result.purpose).isSpeltOut;
  const study: StoredStudy = {
    format: FORMAT,
    id: run.id,
    game: run.game,
    order: resultOrder(result),
    tallies: isRealGame ? tallies.map((tally) => ({ ...tally, time: Math.round(tally.time) })) : [],
    advice: slips[0] && { skill: slips[0].skill, cause: slips[0].cause, drill: drills[0].id },
  };
  await addStudy(study);
  return study;
}

export async function tidyStudies(game: string): Promise<void> {
  const own = (await listStudies()).items.filter((study) => study.game === game);
  const surplus = latest(own, ({ order }) => order).slice(STUDIED_GAMES);
  if (surplus.length > 0) await removeStudies(surplus);
}

/** Matches and riddles are left out, whatever they were played for. */
export const isStudied = ({ purpose, match, isUntimed }: Result): boolean =>
  factsOf(purpose).isStudied === true && !match && !isUntimed;

/** The game's latest results that have not been studied, latest first. */
export function unstudied(game: string, results: readonly Result[], studies: readonly StoredStudy[]): Result[] {
  const done = new Map(studies.filter((study) => study.game === game).map(({ id, order }) => [id, order]));
  const open = results.filter(
    (result) => result.game === game && result.outcome !== 'abandoned' && isStudied(result) && !done.has(result.id),
  );
  const oldestKept = latest([...done.values(), ...open.map(resultOrder)], Number)[STUDIED_GAMES - 1] ?? 0;
  return latest(
    open.filter((result) => resultOrder(result) >= oldestKept),
    resultOrder,
  );
}

/** One replay at a time. One that is gone, or that the worker fails on, is left for another day. */
export async function studyReplays(
  trained: Trained,
  results: readonly Result[],
  signal: AbortSignal,
  onStudied: () => void,
): Promise<void> {
  for (const result of results) {
    const run = await readReplay(result.id).catch(() => undefined);
    if (signal.aborted) return;
    const isReadable = run && run.rules <= trained.game.rules.version;
    if (isReadable && (await studyRun(trained, run, result, signal).catch(() => undefined))) onStudied();
  }
  await tidyStudies(trained.card.id);
}
