import { accept, refuse } from '../../../core/outcome.ts';
import { performanceAt } from '../../../core/playhead.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import { t } from '../../../ui/locales/index.ts';
import { openReplay } from '../../replay/open.ts';
import { aimAgainst, contestAgainst } from '../contest.ts';
import { purpose as free } from '../free/index.ts';
import { captionOf, levelNameOf } from '../parts.ts';
import type { Linked, PurposeRules } from '../purpose.ts';

async function dealAgainst(id: string, card: GameCard): Promise<Linked> {
  const opened = await openReplay(id);
  if (!opened.ok) return opened;
  const { game, run, replay } = opened.value;
  if (opened.value.card !== card || !run.source) return refuse(t.replay.missing);
  const performance = performanceAt(game.rules, replay.end.head);
  const rival = performance.outcome === 'won' && !run.source.isUntimed ? performance : undefined;
  return accept({ setup: run.setup, purpose: { kind: 'against', id, rival } });
}

/** The board of another program's replay, with its time to beat where it has one. */
export const purpose: PurposeRules<PurposeOf<'against'>> = {
  ...free,
  ...contestAgainst('replay'),
  link: { parameter: 'against', deal: (parameters, card) => dealAgainst(parameters.get('against') ?? '', card) },
  name: (_, game, level) => `${t.purpose.against} · ${game.levelName(level)}`,
  intro(run, _, game) {
    const { rival } = run.purpose;
    return { caption: captionOf(levelNameOf(game, run), ...(rival ? [aimAgainst(rival)] : [])) };
  },
  costOf: (_, { rival }) => rival && t.cost.contest,
};
