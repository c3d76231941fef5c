import * as v from 'valibot';
import { listDrills } from '../../platform/storage/drills.ts';
import { listLogbooks } from '../../platform/storage/logbooks.ts';
import { notePassedOver } from '../../platform/storage/passed-over.ts';
import { recentResults } from '../../platform/storage/results.ts';
import { listStudies } from '../../platform/storage/studies.ts';
import { working } from '../../ui/controls/busy-sign.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import { after, listen } from '../../ui/dom/lifetimes.ts';
import { t as app } from '../../ui/locales/index.ts';
import { loadAllGames } from '../games.ts';
import { drawPage } from '../page/page.ts';
import { pagePlace } from '../page/scroll-place.ts';
import { DATABASE_PATIENCE } from '../records/history.ts';
import type { Route } from '../routing/route.ts';
import { gameSection, type Known } from './game-section.ts';
import { t } from './locales/index.ts';
import { studyReplays, unstudied } from './studying.ts';
import { playableDrills, withTraining } from './training.ts';

/** While older games are being studied, the page catches up no more often than this. */
const REFRESH_INTERVAL = 700;

async function readKnown(): Promise<Known> {
  const [drills, studies, logbooks] = await Promise.all([listDrills(), listStudies(), listLogbooks()]);
  const isWhole = drills.isWhole && studies.isWhole && logbooks.isWhole;
  return { drills: drills.items, studies: studies.items, logbooks: logbooks.items, isWhole };
}

export async function showOverview({ root, signal }: Route): Promise<void> {
  const reading = readKnown();
  const place = pagePlace(v.null(), signal);
  const games = [...(await loadAllGames())].flatMap(([card, game]) => withTraining(card, game) ?? []);
  const sections = games.map((trained) => gameSection(trained, signal));
  const status = el('p.note', t.about);
  const show = (known: Known, isStudying: boolean): void => {
    const playable = new Set(games.flatMap((trained) => playableDrills(trained, known.drills)));
    if (known.isWhole) notePassedOver(known.drills.filter((drill) => !playable.has(drill)).map(({ id }) => id));
    for (const section of sections) section.show({ ...known, drills: [...playable] });
    fill(status, known.isWhole ? (isStudying ? working(t.studying) : t.about) : t.unread);
  };
  await Promise.race([reading, new Promise<void>((resolve) => after(DATABASE_PATIENCE, signal, resolve))]);
  if (signal.aborted) return;
  drawPage(root.addClass('drills'), app.menu.drills, status, ...sections.map(({ element }) => element));

  const known = await reading;
  const results = known.isWhole ? recentResults() : [];
  const backlogs = games.map(({ card }) => unstudied(card.id, results, known.studies));
  show(known, false);
  root.find('.has-waiting').get(0)?.scrollIntoView?.({ block: 'nearest' });
  place.resume(root, () => null);
  // Another tab may have practised meanwhile.
  listen(document, 'visibilitychange', signal, async () => document.hidden || show(await readKnown(), false));

  let refreshedAt = performance.now();
  const refreshNowAndThen = async (): Promise<void> => {
    if (performance.now() - refreshedAt < REFRESH_INTERVAL) return;
    refreshedAt = performance.now();
    show(await readKnown(), true);
  };
  for (const [index, trained] of games.entries())
    await studyReplays(trained, backlogs[index], signal, refreshNowAndThen);
  if (!signal.aborted && backlogs.flat().length > 0) show(await readKnown(), false);
}
