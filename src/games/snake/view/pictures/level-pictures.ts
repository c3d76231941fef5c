import './level-pictures.css';
import { icon } from '../../../../ui/controls/icons.ts';
import { el, svg } from '../../../../ui/dom/elements.ts';
import { mazeMap } from '../../rules/mazes.ts';
import { type Maze, type Opponent, SIZES, type Size, type Speed } from '../../rules/setup.ts';

const SPEED_ICONS: Record<Speed, string> = {
  classic: 'M9.5 6l6 6-6 6',
  quick: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  fast: 'M2.5 6l6 6-6 6M9.5 6l6 6-6 6M16.5 6l6 6-6 6',
  rising: 'M3 18l6-6 4 3 8-9M15 6h6v6',
};

const BOT_HEAD = 'M6 7h12a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2z';
const OPPONENT_ICONS: Record<Opponent | 'nobody', string> = {
  nobody: 'M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM5 21a7 6 0 0 1 14 0',
  friend: 'M7 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM17 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM2 20a5 5 0 0 1 10 0 5 5 0 0 1 10 0',
  // An aerial for each strength, and a face from sleepy to fierce.
  easy: `${BOT_HEAD}M12 7V3M8 13h2M14 13h2M12 17h0`,
  medium: `${BOT_HEAD}M9 7V3M15 7V3M9 12v1M15 12v1M9.5 16.5q2.5 2 5 0`,
  hard: `${BOT_HEAD}M12 7V2M7.5 7L6 3M16.5 7L18 3M7.5 11.5l3 2M16.5 11.5l-3 2M9 17.5h6`,
};

export const opponentPicture = (opponent: Opponent | 'nobody'): JQuery => icon(OPPONENT_ICONS[opponent]);

export const speedPicture = (speed: Speed): JQuery => icon(SPEED_ICONS[speed]);

/** A field's outline, in scale with the largest. */
export function sizePicture({ width, height }: { width: number; height: number }): JQuery {
  const side = SIZES.large.height + 2;
  const frame = { x: (side - width) / 2, y: (side - height) / 2, width, height, rx: 2 };
  const snake = `M${side / 2 - 2} ${side / 2 + 3.5}v-3.5h4v-3.5`;
  return svg('svg.icon', { viewBox: `0 0 ${side} ${side}` }, svg('rect', frame), svg('path', { d: snake }));
}

/** A maze from above, or the bare field. */
export function mazePicture(size: Size, maze?: Maze): JQuery {
  const { width, height } = SIZES[size];
  const rows = maze ? mazeMap(maze, size, false).split('/') : [];
  const walls = rows.flatMap((row, y) => [...row].map((sign, x) => (sign === '#' ? `M${x} ${y}h1v1h-1z` : '')));
  const box = { viewBox: `0 0 ${width} ${height}` };
  return svg('svg.snake-maze', box, svg('rect', { width, height, rx: 1 }), svg('path', { d: walls.join('') }));
}

export type PictureChoice<Kind> = readonly [value: Kind, label: string, picture: JQuery];

/** A radio group whose choices are pictures with a word under each. */
export function pictureChoice<Kind extends string>(
  name: string,
  setting: { get(): Kind | undefined; set(value: Kind): void },
  choices: readonly PictureChoice<Kind>[],
): JQuery {
  const chosen = setting.get();
  const options = choices.map(([value, label, picture]) =>
    el(
      'label',
      el('input', { type: 'radio', name, value })
        .prop('checked', value === chosen)
        .on('change', () => setting.set(value)),
      el('span', picture.attr('aria-hidden', 'true'), label),
    ),
  );
  return el('.snake-choice', { role: 'radiogroup', 'aria-label': name }, ...options);
}
