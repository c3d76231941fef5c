import { type Round, scoreOf } from '../../core/drill-round.ts';
import { linkTo } from '../../platform/hand-over.ts';
import { badge } from '../../ui/controls/figures.ts';
import { CUP } from '../../ui/controls/icons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import { shareLink } from '../../ui/sheets/copy.ts';
import { t } from './locales/index.ts';
import { roundLink } from './round-link.ts';

export interface Standing {
  /** Before this round. Unknown where the logbook could not be read. */
  best?: number;
  /** A friend's score. */
  beat?: number;
}

function againstFriend(score: number, beat: number): string {
  const outcome = score > beat ? 'won' : score < beat ? 'lost' : 'drawn';
  return t.friend[outcome]({ score: beat });
}

export function resultCard(round: Round, { best, beat }: Standing): Child[] {
  const score = scoreOf(round);
  return [
    el('h2', t.modes[round.mode]),
    el('p', { 'data-score': score }, el('strong', String(score)), t.drillsSolved({ count: score })),
    best !== undefined && (score > best ? badge(t.newBest, CUP) : best > 0 && el('p.soft', t.best({ score: best }))),
    beat !== undefined && el('p', againstFriend(score, beat)),
  ];
}

export async function shareRound(card: GameCard, round: Round, signal: AbortSignal): Promise<void> {
  const { mode, seed } = round;
  const beat = scoreOf(round);
  const text = `Pocket Classics · ${card.name()} · ${t.modes[mode]}\n${t.invitation({ count: beat })}`;
  const link = linkTo(roundLink(card.id, { mode, seed, beat }));
  await shareLink(text, link, signal);
}
