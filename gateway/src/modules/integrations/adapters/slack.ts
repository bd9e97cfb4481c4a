import { clip } from '../clip';
import { bodyLines } from '../messages/message';
import { asJson, post } from '../post';
import type { Adapter } from './adapter';

const MAX_HEADER_LENGTH = 150;
const MAX_SECTION_LENGTH = 3000;

/** Every mention and link is written between angle brackets. */
const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const plainText = (text: string, maxLength: number) => ({
  type: 'plain_text',
  text: clip(text, maxLength, escape),
  emoji: false,
});

/** Posts to an incoming webhook. */
export const sendToSlack: Adapter = (services, { address }, message) => {
  const body = bodyLines(message).join('\n');
  const link = `<${escape(message.url)}|${escape(message.link.label)}>`;
  const blocks = [
    { type: 'header', text: plainText(message.title, MAX_HEADER_LENGTH) },
    ...(body ? [{ type: 'section', text: plainText(body, MAX_SECTION_LENGTH) }] : []),
    { type: 'section', text: { type: 'mrkdwn', text: link, verbatim: true } },
  ];
  // `text` is what a notification shows.
  const text = clip(message.title, MAX_SECTION_LENGTH, escape);
  return post(services, {
    url: address,
    ...asJson({ text, blocks, mrkdwn: false, unfurl_links: false }),
  });
};
