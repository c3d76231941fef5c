import './game-card.css';
import type { Result } from '../../core/result.ts';
import { formatNumber, formatTime } from '../../platform/format.ts';
import { lastRating } from '../../platform/storage/ratings.ts';
import { CUP, icon, PLAY, STAR, TARGET } from '../../ui/controls/icons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import { t } from '../../ui/locales/index.ts';
import { hidesFigure } from '../../ui/look/relaxed.ts';
import { inAccentOf, miniatureOf } from '../games.ts';
import { pathLink, stageLink } from '../path/stages.ts';
import type { Standing } from './standing.ts';

function pathGauge({ card: { id, name, stageCount }, stagesWon }: Standing): Child {
  if (stageCount === undefined) return undefined;
  return el(
    'a.path-gauge',
    { href: pathLink(id), 'aria-label': `${t.home.path}, ${name()}: ${stagesWon}/${stageCount}` },
    el('b', stagesWon > 0 ? String(stagesWon) : icon(STAR)).css('--share', stagesWon / stageCount),
    t.home.path,
  );
}

function lessonKey({ id, name }: GameCard, number: number): JQuery {
  const label = number === 1 ? t.home.learn : t.path.lesson({ number });
  return el('a.key.learn', { href: stageLink(id, number), 'aria-label': `${label}, ${name()}` }, label);
}

/** In whole seconds, as a decimal sign would wake Intl, which is a seventh of home's work. */
const describeBest = ({ score, time }: Result): string =>
  score === undefined ? formatTime(time) : formatNumber(score);

/** Two things at most, as a small phone has room for no more. */
function underName({ card, canResume, best: record }: Standing): Child[] {
  const best = record && !hidesFigure(record) && record;
  const rating = lastRating(card.id);
  const figure = (selector: string, path: string, name: string, text: string): JQuery =>
    el(selector, icon(path), el('span.unseen', `${name}: `), text);
  const shown = [
    canResume && el('b.begun', icon(PLAY), t.home.resume),
    best && !(canResume && rating) && figure('span.best', CUP, t.home.best, describeBest(best)),
    rating !== undefined && figure('span.rating', TARGET, t.drills.rating, String(rating)),
  ];
  return shown.some(Boolean) ? shown : [el('b', icon(PLAY), t.home.play)];
}

/** The card plays the free game. Beside it is the next lesson, or else the path. */
export function gameCard(standing: Standing, isLeading: boolean): JQuery {
  const { card, nextLesson } = standing;
  const link = el(
    'a.play-link',
    { href: `#/${card.id}` },
    miniatureOf(card),
    el('div', el('h2', card.name()), el('p', ...underName(standing))),
  );
  const side = nextLesson ? lessonKey(card, nextLesson).toggleClass('primary', isLeading) : pathGauge(standing);
  return inAccentOf(card, el('.key.game-card', link, side));
}
