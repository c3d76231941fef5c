import './level-pictures.css';
import { icon } from '../../../ui/controls/icons.ts';
import { el, svg } from '../../../ui/dom/elements.ts';
import { mazeMap } from '../rules/mazes.ts';
import { type Maze, SIZES, type Size, type Speed } from '../rules/setup.ts';

const SPEED_ICONS: Record<Speed, string> = {
  classic: 'M9.5 6l6 6-6 6',
  quick: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  fast: 'M2.5 6l6 6-6 6M9.5 6l6 6-6 6M16.5 6l6 6-6 6',
  rising: 'M3 18l6-6 4 3 8-9M15 6h6v6',
};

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
