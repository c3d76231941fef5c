import { plural } from '../../../../platform/format.ts';

export default {
  result: {
    record: 'New record',
    best: (figure: string): string => `Best: ${figure}`,
    winStreak: (wins: number): string => plural(wins, { other: '# wins in a row' }),
    noRecord: (reason: string): string => `${reason}, so no record`,
    rival: {
      friend: {
        beaten: (figure: string): string => `You beat ${figure}`,
        ahead: (figure: string): string => `Still to beat: ${figure}`,
        draw: (figure: string): string => `A draw with your friend: ${figure}`,
        unfair: (aid: string, figure: string): string => `${aid}, so it does not count against your friend’s ${figure}`,
        won: 'You beat your friend!',
        lost: 'Your friend wins',
      },
      self: {
        beaten: (figure: string): string => `You beat the ghost’s ${figure}`,
        ahead: (figure: string): string => `The ghost wins with ${figure}`,
        draw: (figure: string): string => `A draw with the ghost: ${figure}`,
        unfair: (aid: string, figure: string): string => `${aid}, so it does not count against the ghost’s ${figure}`,
        won: 'You beat your ghost!',
        lost: 'Your ghost wins',
      },
    },
    tieWon: (own: string, other: string): string => `Same score, and you were quicker: ${own} against ${other}`,
    tieLost: (own: string, other: string): string => `Same score, but you were slower: ${own} against ${other}`,
    stepLimit: 'This game is as long as a game can be, so it ends here.',
    friendsAids: (aids: string): string => `Your friend’s game: ${aids}`,
    playAgain: 'Play again',
    details: 'Details',
    review: 'Review',
    share: 'Share',
    draw: 'A draw',
    noWinner: 'No winner',
    friendLost: 'Your friend lost on this board',
  },
  today: {
    next: (game: string): string => `Next: ${game}`,
    finish: 'See your day',
    done: 'That’s today done!',
    tomorrow: (twist: string): string => `Tomorrow: ${twist}`,
    share: 'Share your day',
    under: (medal: string, time: string): string => `${medal} is under ${time}`,
    noMedal: (time: string): string => `Practice, so no medal. Gold is under ${time}`,
  },
  replay: {
    title: 'Replay',
    play: 'Play',
    stepBack: 'One step back',
    stepOn: 'One step on',
    speed: 'Speed',
    position: 'Position in the game',
    nextMoment: 'Next moment',
    reviewing: 'Reviewing',
    reviewFailed: 'The review failed: the solver did not answer.',
    reviewAgain: 'Try the review again',
    moments: (count: number): string =>
      count === 0
        ? 'No moments to point out.'
        : plural(count, { one: '# moment worth seeing.', other: '# moments worth seeing.' }),
    playOn: 'Play on from here',
    missing: 'This replay is not kept on this device.',
    unread: 'This replay cannot be read just now: the browser’s database does not answer. Try again.',
    unreadable: { damaged: 'This replay is damaged.', newer: 'This replay needs a newer version of the app.' },
    send: 'Send as a challenge',
    phases: 'Phases',
  },
  menu: {
    restart: 'Restart this board',
    howToPlay: 'How to play',
    tools: 'Tools',
    appSettings: 'Sound, theme and language',
    shortcuts: 'Keys: P pauses, F2 or N starts a new game, H gives a hint and U undoes, where the game has them.',
    drills: 'Drills',
  },
  challenge: {
    cutOff: 'This link is cut off or was altered. Ask your friend to send it again.',
    damaged: 'This link does not hold a board of this game.',
    newer: 'This link was made by a newer version. Update the app to open it.',
    untrue: 'The moves in this link do not lead to the result that it claims.',
    checked: (figure: string): string => `Your friend’s result, checked move by move: ${figure}. Beat it!`,
    unchecked: (figure: string): string => `Your friend claims ${figure}. That game was too long to check. Beat it!`,
    knownBoard: (figure: string): string =>
      `Your friend made ${figure} on a board that they may have seen before. Beat it!`,
    invitation: (game: string, level: string, figure: string): string =>
      `${game}, ${level}: ${figure}. Can you beat me?`,
    lostHere: 'Your friend lost on this board. Can you clear it?',
    invitationAfterLoss: (game: string, level: string): string =>
      `${game}, ${level}: this board beat me. Can you clear it?`,
  },
  safari: {
    warning: 'Safari erases this site’s data after seven days unused. Install the app or save a backup to keep it.',
    keep: 'Keep it',
  },
};
