import '../../ui/styles/beyond-home.css';
import { performanceAt } from '../../core/playhead.ts';
import { recentResult } from '../../platform/storage/results.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { MORE, SEND } from '../../ui/controls/icons.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import { listenFirst } from '../../ui/dom/lifetimes.ts';
import { t } from '../../ui/locales/index.ts';
import { navigate, renameRoute } from '../../ui/navigation/history.ts';
import { showAlert } from '../../ui/sheets/toast.ts';
import { prepareChallenge } from '../game/challenge.ts';
import { GameLayout } from '../game/layout.ts';
import type { Route } from '../routing/route.ts';
import { boardName } from '../wording/results.ts';
import { replayControls } from './controls.ts';
import { openDetails } from './details.ts';
import { openReplay } from './open.ts';
import { openPhases, TABLE } from './phases.ts';
import { Playback } from './playback.ts';
import './replay.css';

export async function showReplay({ root, query, signal, redraw }: Route): Promise<void> {
  const parameters = new URLSearchParams(query);
  const opened = await openReplay(parameters.get('run') ?? '');
  if (signal.aborted) return;
  if (!opened.ok) {
    renameRoute('#/records');
    await redraw();
    return showAlert(opened.problem);
  }

  const { card, game, run, replay } = opened.value;
  const parts = game.replayParts;
  if (signal.aborted) return;
  const layout = new GameLayout(root.addClass('replay'), card, '#/records');
  const { source } = run;
  const name = boardName(game, { level: game.rules.level(run.setup), daily: run.daily });
  fill(layout.caption, el('bdi', source?.player || t.replay.title), ` · ${name}`);
  root.toggleClass('untimed', source?.isUntimed === true);
  const performance = performanceAt(game.rules, replay.end.head);
  if (!source && !performance.match) {
    // The result knows where another tab made a practice of it.
    const sent = { ...run, origin: recentResult(run.id)?.origin ?? run.origin };
    const send = prepareChallenge(card, game, sent, performance, signal);
    layout.tools.append(iconButton(t.replay.send, send, SEND).attr('data-item', 'share'));
  }
  const playback = new Playback(game.createRenderer(layout.newDrawing(), run, signal), replay, signal);
  if (game.hasFeedbackInReplay) playback.changed.listen((change) => game.giveFeedback?.(change), signal);
  const { reviewTable } = game;
  if (reviewTable) {
    const showPhases = (): void => {
      playback.pause();
      openPhases(
        (sheetSignal) => reviewTable(run, sheetSignal),
        (step) => playback.seek(replay.at(step)),
        signal,
      );
    };
    layout.tools.prepend(iconButton(t.replay.phases, showPhases, TABLE).attr('data-item', 'phases'));
  }
  if (parts || source) {
    const showDetails = (): void => {
      playback.pause();
      openDetails(opened.value, parts, signal);
    };
    layout.tools.append(iconButton(t.result.details, showDetails, MORE).attr('data-item', 'details'));
  }
  const drawPointer = source?.path && parts?.followPath(run, playback.renderer);
  if (drawPointer) playback.moved.listen(() => drawPointer(playback.time), signal);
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
  let goesToMistake = parameters.get('at') === 'mistake';
  listenFirst(
    document,
    'pointerdown keydown',
    () => {
      goesToMistake = false;
    },
    signal,
  );
  await controls.showReview(async () => {
    const moments = (await game.review?.(replay, signal, run)) ?? [];
    const mistake = goesToMistake && moments.findLast(({ tone }) => tone === 'bad');
    if (mistake) playback.seek(replay.at(mistake.step));
    return moments;
  });
}
