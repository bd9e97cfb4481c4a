import type { ChannelKind } from '@portal/shared-contracts/integrations';
import { cleanCode, cleanEmail, isEmail } from '@portal/shared-contracts/rules';
import { seal } from '../../../platform';
import type { Config } from '../../../platform';
import { invalid, readWebAddress } from '../web-address';

const FIELD = 'destination';
const MAX_EMAIL_LENGTH = 254;
const RETIRED_CONNECTOR_HOST = /(^|\.)(webhook\.office|outlook\.office(365)?)\.com$/;

type Reader = (typed: string, config: Config) => { address: string; hint: string };

const READERS: Record<ChannelKind, Reader> = {
  mail(typed) {
    const address = cleanEmail(typed);
    if (!isEmail(address) || address.length > MAX_EMAIL_LENGTH)
      throw invalid(FIELD, 'validation.email');
    return { address, hint: address };
  },

  slack(typed, config) {
    const { href, hostname, pathname } = readWebAddress(config, FIELD, typed);
    // Other hosts pass, because other chat servers take Slack's format.
    const isSlack = /(^|\.)slack\.com$/.test(hostname);
    if (isSlack && !(hostname === 'hooks.slack.com' && pathname.startsWith('/services/')))
      throw invalid(FIELD, 'integrations:channels.not-slack-webhook');
    return { address: href, hint: hostname };
  },

  teams(typed, config) {
    const { href, hostname } = readWebAddress(config, FIELD, typed);
    if (RETIRED_CONNECTOR_HOST.test(hostname) || hostname === 'teams.microsoft.com')
      throw invalid(FIELD, 'integrations:channels.not-workflow');
    return { address: href, hint: hostname };
  },

  pagerduty(typed) {
    const address = cleanCode(typed);
    if (!/^[a-z\d]{32}$/i.test(address))
      throw invalid(FIELD, 'integrations:channels.not-integration-key');
    return { address, hint: `…${address.slice(-4)}` };
  },
};

/** Checks what an admin typed, and gives the columns that store it. */
export async function storedDestination(
  config: Config,
  kind: ChannelKind,
  typed: string,
): Promise<{ sealedDestination: string; hint: string }> {
  const { address, hint } = READERS[kind](typed, config);
  return { sealedDestination: await seal(config, { address }), hint };
}
