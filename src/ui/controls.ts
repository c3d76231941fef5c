import type { Setting } from '../platform/storage/settings.ts';
import { type Child, el } from './dom.ts';
import { icon } from './icons.ts';

const pressable = (selector: string, onPress: () => void, ...children: Child[]): JQuery =>
  el(selector, { type: 'button' }, ...children).on('click', () => onPress());

/** A raised button. Add the class `primary` for the one that most players want. */
export const button = (label: string, onPress: () => void, path?: string): JQuery =>
  pressable('button.key', onPress, path && icon(path), label);

export const iconButton = (label: string, onPress: () => void, path: string): JQuery =>
  pressable('button.icon-key', onPress, icon(path)).attr({ 'aria-label': label, title: label });

/** An icon over a short word, for the bar in thumb reach. */
export const barButton = (label: string, onPress: () => void, path: string): JQuery =>
  pressable('button.key.bar-key', onPress, icon(path), el('span', label));

/** One line of a menu. */
export const menuItem = (label: string, onPress: () => void, path: string): JQuery =>
  pressable('button.row.menu-item', onPress, icon(path), el('span', label));

export const section = (heading: string | undefined, ...rows: Child[]): JQuery =>
  el('section.group', heading && el('h2', heading), el('.rows', ...rows));

const labelled = (label: string, note?: string): JQuery => el('span.row-label', label, note && el('small', note));

type Value<Kind> = Pick<Setting<Kind>, 'get' | 'set'>;

export function switchRow(label: string, setting: Value<boolean>, note?: string): JQuery {
  const input = el('input.switch', { type: 'checkbox', role: 'switch' })
    .prop('checked', setting.get())
    .on('change', () => setting.set(input.prop('checked')));
  return el('label.row', labelled(label, note), input);
}

export type Choice<Kind> = readonly [value: Kind, label: string];

/** A few choices side by side. */
export function choiceRow<Kind>(
  label: string,
  setting: Value<Kind>,
  choices: readonly Choice<Kind>[],
  note?: string,
): JQuery {
  const options = choices.map(([value, text]) =>
    el(
      'label',
      el('input', { type: 'radio', name: label, value: String(value) })
        .prop('checked', setting.get() === value)
        .on('change', () => setting.set(value)),
      el('span', text),
    ),
  );
  return el(
    '.row.stacked',
    { role: 'radiogroup', 'aria-label': label },
    labelled(label, note),
    el('.choices', ...options),
  );
}

/** More choices than fit side by side. */
export function selectRow<Kind>(label: string, setting: Value<Kind>, choices: readonly Choice<Kind>[]): JQuery {
  const select = el('select.field', ...choices.map(([value, text]) => el('option', { value: String(value) }, text)))
    .val(String(setting.get()))
    .on('change', () => setting.set(choices[select.prop('selectedIndex')][0]));
  return el('label.row', labelled(label), select);
}

/** A hidden file input with the contract's `data-import`; `.trigger('click')` opens the picker. */
export function filePicker(kind: string, onFile: (file: File) => void, accept?: string): JQuery {
  const input = el('input', { type: 'file', 'data-import': kind, accept, hidden: '' }).on('change', () => {
    const [file] = input.prop('files');
    // Otherwise picking the same file again would not count as a change.
    input.val('');
    if (file) onFile(file);
  });
  return input;
}

/** Labelled figures side by side, as in a result or the records. */
export const figures = (...items: (readonly [label: string, value: string] | false | undefined)[]): JQuery =>
  el('dl.figures', ...items.map((item) => item && el('div', el('dt', item[0]), el('dd', item[1]))));

export const badge = (label: string, path: string): JQuery => el('span.badge', icon(path), label);

/** A word with running dots, for work that takes a while. */
export const working = (label: string): JQuery => el('span.working', label, el('i'), el('i'), el('i'));
