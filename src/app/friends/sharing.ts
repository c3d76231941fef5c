import { cleanName, type Player } from '../../core/player.ts';
import { newId } from '../../platform/chance.ts';
import { button } from '../../ui/controls/buttons.ts';
import { SEND } from '../../ui/controls/icons.ts';
import { el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { shareLink } from '../../ui/sheets/copy.ts';
import { openSheet } from '../../ui/sheets/sheet.ts';
import { nameField, nicknameSetting, playerIdSetting } from './names.ts';

/** It calls back with each change of the name, and then with the one to keep. */
function askForNickname(onTyped: (name: string) => void, onGiven: (name: string) => void, signal: AbortSignal): void {
  openSheet({ title: t.friends.askName, signal }, ({ close }) => {
    const field = nameField('nickname', '');
    const typed = (): string => cleanName(String(field.val()));
    const give = (name: string): void => {
      close();
      onGiven(name);
    };
    field.on('input', () => onTyped(typed()));
    const form = el(
      'form.name-form',
      el('label', t.friends.nameNote, field),
      el(
        '.buttons.answers',
        button(t.friends.skip, () => give('')).attr('data-item', 'skip'),
        button(t.result.share, () => give(typed()), SEND)
          .addClass('primary')
          .attr('data-action', 'confirm'),
      ),
    );
    return [
      form.on('submit', (event) => {
        event.preventDefault();
        give(typed());
      }),
    ];
  });
}

/**
 * Returns the action that shares a text with a link from the player, who is asked for a nickname the first time. Each
 * link is made before the tap that sends it, as Safari shares only straight after one.
 */
export function prepareSharing(
  text: string,
  writeLink: (from: Player) => Promise<string>,
  signal: AbortSignal,
): () => void {
  const idToBe = newId();
  const links = new Map<string, Promise<string>>();
  const linkAs = (name: string): Promise<string> => {
    const from = { id: playerIdSetting.get() ?? idToBe, name };
    const key = JSON.stringify(from);
    const link = links.get(key) ?? writeLink(from);
    links.set(key, link);
    return link;
  };
  const send = async (): Promise<void> => {
    const link = await linkAs(nicknameSetting.get());
    await shareLink(text, link, signal);
  };
  const sendAs = (name: string): void => {
    playerIdSetting.set(playerIdSetting.get() ?? idToBe);
    nicknameSetting.set(name);
    void send();
  };
  void linkAs(nicknameSetting.get());
  return () => (playerIdSetting.get() ? void send() : askForNickname(linkAs, sendAs, signal));
}
