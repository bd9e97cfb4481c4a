import { permanentRefusal, transmitMail } from '../../../platform';
import { DeliveryFailure } from '../delivery-failure';
import type { Adapter } from './adapter';

export const sendByMail: Adapter = async (services, { address }, message) => {
  try {
    await transmitMail(services, message.id, {
      to: address,
      language: message.language,
      dealerId: message.dealerId,
      subject: message.title,
      paragraphs: message.lines,
      list: message.list,
      action: message.link,
      inReplyTo: message.threadStartId,
    });
  } catch (err) {
    const answer = permanentRefusal(err);
    if (answer) throw new DeliveryFailure('refused', answer);
    // The mail server is the operator's, so the cause goes to the operator's log.
    services.log.warn({ err }, "couldn't hand a message to the mail server");
    throw new DeliveryFailure('unreachable');
  }
};
