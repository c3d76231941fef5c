import './drills.css';
import { quoted } from '../../core/link-text.ts';
import { mergeLogbooks } from '../../core/logbook.ts';
import { loadMessages } from '../../platform/messages.ts';
import { listDrills } from '../../platform/storage/drills.ts';
import { reportIfPartial } from '../../platform/storage/listing.ts';
import { listLogbooks } from '../../platform/storage/logbooks.ts';
import { renameRoute } from '../../ui/navigation/history.ts';
import { showAlert } from '../../ui/sheets/toast.ts';
import { cardOf, loadGame } from '../games.ts';
import type { Route } from '../routing/route.ts';
import { t } from './locales/index.ts';
import { showOverview } from './overview.ts';
import { readRoundLink } from './round-link.ts';
import { RoundPlay } from './round-play.ts';
import { Sitting } from './sitting.ts';
import { drillsLink, playableDrills, withTraining } from './training.ts';

function showOverviewInstead(route: Route, problem: string): Promise<void> {
  renameRoute('#/drills');
  showAlert(problem);
  return showOverview(route);
}

export async function showDrills(route: Route): Promise<void> {
  await loadMessages('drills');
  const parameters: Partial<Record<string, string>> = Object.fromEntries(new URLSearchParams(route.query));
  const { game: id, skill, drill, mode } = parameters;
  if (id === undefined) return showOverview(route);
  const stored = Promise.all([listDrills(), listLogbooks()]);
  const card = cardOf(id);
  const trained = card && withTraining(card, await loadGame(card));
  const [drills, logbooks] = await stored;
  if (route.signal.aborted) return;
  if (!trained) return showOverviewInstead(route, t.noSuchGame({ name: quoted(id) }));
  const logbook = mergeLogbooks(id, reportIfPartial(logbooks));
  if (mode !== undefined) {
    const link = readRoundLink(parameters);
    if (!link.ok) return showOverviewInstead(route, link.problem);
    const best = logbooks.isWhole ? logbook.bests[link.value.mode] : undefined;
    return new RoundPlay(trained, link.value, best, route).begin();
  }
  if (skill !== undefined && !trained.training.skills.includes(skill))
    return showOverviewInstead(route, t.noSuchSkill({ name: quoted(skill) }));
  renameRoute(drillsLink(skill === undefined ? { game: id } : { game: id, skill }));
  const own = playableDrills(trained, reportIfPartial(drills)).filter(
    (each) => skill === undefined || each.skill === skill,
  );
  await new Sitting({ ...trained, skill, drills: own, logbook, isLogbookWhole: logbooks.isWhole }, route).begin(drill);
}
