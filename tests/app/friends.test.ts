// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import $ from 'jquery';
import { expect, test } from 'vitest';
import { importBackup } from '../../src/app/backup/import.ts';
import { readFriend } from '../../src/app/friends/friends.ts';
import { bareNameOf, nicknameSetting } from '../../src/app/friends/names.ts';
import { receiveAnswers } from '../../src/app/friends/receive.ts';
import { showFriend } from '../../src/app/records/friends.ts';
import { readChallenge } from '../../src/core/challenge.ts';
import { writeCode } from '../../src/core/link-code.ts';
import { tallyOf } from '../../src/core/rounds.ts';
import { readSharedDay } from '../../src/core/shared-day.ts';
import { card } from '../../src/games/slide/index.ts';
import { rules } from '../../src/games/slide/rules/rules.ts';
import { tenthsSetting } from '../../src/games/slide/settings.ts';
import { listFriendResults } from '../../src/platform/storage/friend-results.ts';
import { relaxedSetting } from '../../src/ui/look/relaxed.ts';
import frozen from './frozen/friends.json';
import { mountGame } from './mount.ts';

test('stored rounds, names and links open, and a link changes none of them', async () => {
  expect((await importBackup(new Blob([JSON.stringify(frozen.backup)]), new Map())).ok).toBe(true);
  expect([nicknameSetting.get(), relaxedSetting.get(), tenthsSetting.get()]).toEqual([
    'Ana Magdalena Bachov',
    true,
    true,
  ]);
  const stored = (await listFriendResults()).items;
  expect(stored).toEqual(frozen.backup.friends);

  const { letter } = (await readChallenge(frozen.links.answer.split('=')[1], 'slide', rules)).value;
  const better = letter.answers.map(({ round, side }) => ({ round, side: { ...side, time: 1 } }));
  const unknown = { round: 'nobodys', side: better[0].side };
  expect(
    await receiveAnswers({ ...letter, from: { ...letter.from, name: 'Eve' }, answers: [...better, unknown] }),
  ).toBe(true);
  expect((await listFriendResults()).items).toEqual(stored);

  const friend = await readFriend(letter.from.id);
  expect([friend.name, bareNameOf(friend), tallyOf(friend.rounds), friend.unanswered]).toEqual([
    'مريم',
    'Mariam',
    [2, 0],
    undefined,
  ]);
  expect((await readSharedDay(frozen.links.day.split('friend=')[1], 0)).value).toMatchObject([
    { game: 'slide', of: { verdict: 'gold' } },
  ]);
});

test('a friend’s board that was only looked at waits on their page, until it is played', async () => {
  const from = { id: 'ben', name: 'Ben', round: 'first' };
  const board = { format: 1, game: 'slide', rules: rules.version, setup: { tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8] } };
  const link = `challenge=${await writeCode({ ...board, outcome: 'won', time: 9, moves: 1, helped: false, from })}`;
  (await mountGame(card, link)).leave();

  const page = $('<main>');
  await showFriend({ root: page, signal: new AbortController().signal }, 'ben');
  expect(page.find('.standing .primary').text()).toBe('Play their board');
  const { leave } = await mountGame(card, page.find('.standing .primary').attr('href').split('?')[1]);
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
  await expect.poll(async () => (await readFriend('ben')).rounds.length).toBe(1);
  leave();

  (await mountGame(card, link)).leave();
  expect((await readFriend('ben')).waiting).toBeUndefined();
});
