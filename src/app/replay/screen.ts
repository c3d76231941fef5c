import { openRun } from '../../core/replay.ts';
import { readReplay } from '../../platform/storage/replays.ts';
import { fill } from '../../ui/dom.ts';
import { navigate, renameRoute } from '../../ui/history.ts';
import { showAlert } from '../../ui/toast.ts';
import { GameLayout } from '../game/layout.ts';
import { gameTexts as t } from '../game/texts/index.ts';
import { cardOf, loadGame } from '../games.ts';
import { type Route, showRoute } from '../router.ts';
import { boardName } from '../wording.ts';
import { replayControls } from './controls.ts';
import { Playback } from './playback.ts';
import './replay.css';

async function refuseReplay(cause: string): Promise<void> {
  renameRoute('#/records');
  await showRoute();
  showAlert(cause);
}

export async function showReplay({ root, query, signal }: Route): Promise<void> {
  const stored = await readReplay(new URLSearchParams(query).get('run') ?? '');
  const card = stored && cardOf(stored.game);
  const game = card && (await loadGame(card));
  if (signal.aborted) return;
  if (!stored || !card || !game) return refuseReplay(t.replay.missing);
  const opened = openRun(game.rules, stored);
  if (!opened.ok) return refuseReplay(t.replay.unreadable[opened.problem]);

  const { run, replay } = opened.value;
  const layout = new GameLayout(root.addClass('replay'), card, '#/records');
  layout.caption.text(
    `${t.replay.title} · ${boardName(game, { level: game.rules.level(run.setup), daily: run.daily })}`,
  );
  const playback = new Playback(game.createRenderer(layout.newDrawing(), run, signal), replay, signal);
  if (game.hasFeedbackInReplay) playback.changed.listen((change) => game.giveFeedback?.(change), signal);
  const playOn = (): void => navigate(`#/${card.id}?practice=${run.id}&step=${playback.step.index}`);
  const controls = replayControls(playback, replay, signal, playOn);
  fill(layout.bar, ...controls.parts);
  playback.moved.listen(() => {
    layout.showPhase(playback.step.head.status);
    layout.showCounters(game.counters(playback.step.head.state));
    layout.showClock(game.formatClock(playback.time));
  }, signal);
  playback.seek(playback.step);
  playback.play();
  await controls.showReview(async () => (await game.review?.(replay, signal)) ?? []);
}
