import { linkTo } from '../../../../platform/hand-over.ts';
import { button } from '../../../../ui/controls/buttons.ts';
import { SEND } from '../../../../ui/controls/icons.ts';
import { el } from '../../../../ui/dom/elements.ts';
import { shareLink } from '../../../../ui/sheets/copy.ts';
import { sendFile } from '../../../../ui/sheets/send-file.ts';
import { openSheet } from '../../../../ui/sheets/sheet.ts';
import { queryOfView, type View } from '../../formats/view.ts';
import { type Answered, answerPicture } from '../../view/analysis/answer-picture.ts';
import { PICTURE } from '../../view/analysis/icons.ts';
import { t } from '../../view/analysis/locales/index.ts';

async function sendLink(view: View, signal: AbortSignal): Promise<void> {
  const link = linkTo(`#/analysis?${queryOfView(view)}`);
  await shareLink(t.share.invitation, link, signal);
}

/** The picture is our own drawing, and never the player's screenshot. */
export function openShareSheet(view: View, answered: Answered, signal: AbortSignal): void {
  const canvas = answerPicture(answered);
  const linkKey = button(t.share.link, () => sendLink(view, signal), SEND).attr('data-item', 'link');
  let file: File;
  const pictureKey = button(t.share.picture, () => sendFile(file, signal), PICTURE).attr('data-item', 'picture');
  // Made beforehand, as Safari shares only straight after a tap.
  pictureKey.prop('disabled', true);
  canvas.toBlob((blob) => {
    if (!blob) return;
    file = new File([blob], `mines-${view.width}x${view.height}.png`, { type: blob.type });
    pictureKey.prop('disabled', false);
  });
  openSheet({ title: t.share.title, signal }, () => [
    el('.analysis-preview', { role: 'img', 'aria-label': answered.text }, canvas),
    el('.buttons', linkKey, pictureKey.addClass('primary')),
  ]);
}
