import { clip } from '../clip';
import { bodyLines } from '../messages/message';
import { asJson, post } from '../post';
import type { Adapter, Outgoing } from './adapter';

// Teams posts at most 28 KB, and a workflow accepts a larger card only to fail later, unseen.
const MAX_TITLE_LENGTH = 300;
const MAX_BODY_LENGTH = 3000;
const MAX_LINES = 40;

/** A TextBlock would read Markdown and mentions in users' text. A TextRun doesn't. */
const paragraph = (text: string, style: object = {}) => ({
  type: 'RichTextBlock',
  inlines: [{ type: 'TextRun', text, ...style }],
});

function colorOf({ action, severity }: Outgoing): string {
  if (action === 'resolve') return 'Good';
  return severity === 'critical' ? 'Attention' : 'Default';
}

/** Posts an Adaptive Card to a workflow that starts "When a Teams webhook request is received". */
export const sendToTeams: Adapter = (services, { address }, message) => {
  const lines = clip(bodyLines(message).join('\n'), MAX_BODY_LENGTH).split('\n').filter(Boolean);
  if (lines.length > MAX_LINES) lines.splice(MAX_LINES, Infinity, '…');
  const heading = { size: 'Medium', weight: 'Bolder', color: colorOf(message) };
  const card = {
    type: 'AdaptiveCard',
    version: '1.4',
    body: [
      paragraph(clip(message.title, MAX_TITLE_LENGTH), heading),
      ...lines.map((line) => paragraph(line)),
    ],
    actions: [{ type: 'Action.OpenUrl', title: message.link.label, url: message.url }],
  };
  const attachment = { contentType: 'application/vnd.microsoft.card.adaptive', content: card };
  return post(services, {
    url: address,
    ...asJson({ type: 'message', attachments: [attachment] }),
  });
};
