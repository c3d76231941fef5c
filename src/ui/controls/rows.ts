import type { Setting } from '../../platform/storage/settings.ts';
import { type Child, el } from '../dom/elements.ts';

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
