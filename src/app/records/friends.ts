import { cleanName } from '../../core/player.ts';
import { type Round, sideOf, winnerOfRound } from '../../core/rounds.ts';
import { formatDate } from '../../platform/format.ts';
import { removeFriendResults } from '../../platform/storage/friend-results.ts';
import type { Save } from '../../platform/storage/saves.ts';
import { menuItem } from '../../ui/controls/buttons.ts';
import { BIN, CUP, FORWARD, icon, PLAY, SEND } from '../../ui/controls/icons.ts';
import { section } from '../../ui/controls/rows.ts';
import { type Child, el, fill } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { navigate } from '../../ui/navigation/history.ts';
import { ask } from '../../ui/sheets/sheet.ts';
import { showAlert } from '../../ui/sheets/toast.ts';
import { type Friend, friendLink, readFriend } from '../friends/friends.ts';
import { bareNameOf, nameField, nameOfFriend, noteOn } from '../friends/names.ts';
import { tally } from '../friends/tally.ts';
import { cardOf, GAMES, inAccentOf, miniatureOf } from '../games.ts';
import { t as pages } from '../locales/index.ts';
import { drawPage } from '../page/page.ts';
import { rulesOf } from '../purposes/list.ts';
import type { Route } from '../routing/route.ts';
import { describeWithAids } from '../wording/results.ts';

const MOST_ROUNDS_SHOWN = 30;

const whoseTurn = (friend: Friend): string =>
  friend.unanswered && !friend.waiting ? pages.friend.theirTurn({ name: nameOfFriend(friend) }) : pages.friend.yourTurn;

/** Nothing for a player who has none. */
export function friendRows(friends: readonly Friend[]): Child {
  const rows = friends.map((friend) =>
    el(
      'a.row',
      { href: friendLink(friend.id) },
      el('span.row-label', tally(friend), el('small', whoseTurn(friend))),
      icon(FORWARD),
    ),
  );
  return rows.length > 0 && el('section', el('h2', t.friends.title), el('.rows', ...rows));
}

function roundRow(round: Round, friend: Friend): Child {
  const card = cardOf(round.result.game);
  if (!card) return undefined;
  const winner = winnerOfRound(round);
  const side = (name: string, figure: string, hasWon: boolean): JQuery =>
    el(
      hasWon ? 'b' : 'span',
      t.friends.figure({ name, figure }),
      hasWon && icon(CUP),
      hasWon && el('span.unseen', pages.friend.won),
    );
  const sides = el(
    'span.row-label',
    side(nameOfFriend(friend), describeWithAids(round.theirs), winner === 'friend'),
    side(t.friends.you, describeWithAids(sideOf(round.result)), winner === 'player'),
  );
  const when = el(
    'small',
    el('span.unseen', card.name()),
    formatDate(round.endedAt, { day: 'numeric', month: 'short' }),
  );
  return inAccentOf(card, el('.row.round', miniatureOf(card), sides, when));
}

const describeLatest = (round: Round, friend: Friend): string =>
  pages.friend.latest({ winner: winnerOfRound(round) ?? 'nobody', name: nameOfFriend(friend) });

function waitingKey({ game, purpose }: Save): JQuery {
  const href = `#/${game}?${rulesOf(purpose).link?.parameter}=${'id' in purpose && purpose.id}`;
  return el('a.key.primary', { href }, icon(PLAY), pages.friend.playTheirs);
}

/** How it stands, and the way on: their board or a new one, and the one that waits for their answer. */
function standing(friend: Friend): Child[] {
  const { id, rounds, unanswered, waiting } = friend;
  const latest = rounds.at(-1);
  const game = cardOf(waiting?.game ?? latest?.result.game ?? '') ?? GAMES[0];
  const board = el(
    '.standing',
    latest && el('h2', describeLatest(latest, friend)),
    tally(friend),
    el('small', whoseTurn(friend)),
    el(
      '.buttons',
      unanswered && el('a.key', { href: `#/replay?run=${unanswered.id}` }, icon(SEND), pages.friend.waitingBoard),
      waiting
        ? waitingKey(waiting)
        : el(
            'a.key.primary',
            { href: `#/${game.id}?rematch=${id}`, 'data-action': 'new' },
            icon(PLAY),
            t.friends.nextBoard,
          ),
    ),
  );
  const rows = rounds.slice(-MOST_ROUNDS_SHOWN).map((round) => roundRow(round, friend));
  return [inAccentOf(game, board), rows.length > 0 && section(pages.friend.rounds, ...rows.reverse())];
}

export async function showFriend({ root, signal }: Route, id: string): Promise<void> {
  const friend = await readFriend(id);
  if (signal.aborted) return;
  if (!friend) {
    navigate('#/records', { isOnward: false });
    return showAlert(t.friends.unknown);
  }
  const note = noteOn(id);
  const rounds = el('.friend', ...standing(friend));
  const field = nameField('friend', bareNameOf(friend)).on('input', () => {
    note.set({ ...note.get(), name: cleanName(String(field.val())) });
    root.find('h1').text(nameOfFriend(friend));
    fill(rounds, ...standing(friend));
  });
  const forget = async (): Promise<void> => {
    const question = { title: pages.friend.forgetTitle({ name: nameOfFriend(friend) }), text: pages.friend.forgetText };
    if (!(await ask({ ...question, yes: pages.friend.forget }, signal))) return;
    // No earlier than all that is known of them, whatever the clock says now.
    note.set({ forgottenAt: Math.max(Date.now(), friend.lastHeardAt) });
    await removeFriendResults(id);
    if (!signal.aborted) navigate('#/records', { isOnward: false });
  };
  const nameRow = el('label.row', el('span.row-label', pages.friend.name), field);
  drawPage(root, nameOfFriend(friend), rounds, section(undefined, nameRow, menuItem(pages.friend.forget, forget, BIN)));
}
