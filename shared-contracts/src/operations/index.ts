import { agentOperations } from '../agent/operations';
import { alertRuleOperations } from '../alert-rules/operations';
import { alertOperations } from '../alerts/operations';
import { apiKeyOperations } from '../api-keys/operations';
import { customerOperations } from '../customers/operations';
import { deviceApiOperations } from '../devices/device-api';
import { deviceOperations } from '../devices/operations';
import { dashboardOperations } from '../dashboard/operations';
import { discoverOperations } from '../discover/operations';
import { importOperations } from '../imports/operations';
import { channelOperations } from '../integrations/channel-operations';
import { contactOperations } from '../integrations/contact-operations';
import { webhookOperations } from '../integrations/webhook-operations';
import { licenseRequestOperations } from '../license-requests/operations';
import { licenseOperations } from '../licenses/operations';
import { orderOperations } from '../orders/operations';
import { operatorOperations } from '../operator/operations';
import { logoOperations } from '../profile/logo-operations';
import { profileOperations } from '../profile/operations';
import { quoteOperations } from '../quotes/operations';
import { renewalOperations } from '../renewals/operations';
import { revenueOperations } from '../revenue/operations';
import { searchOperations } from '../search/operations';
import { securityOperations } from '../security/operations';
import { sessionOperations } from '../session/operations';
import { signupOperations } from '../signup/operations';
import { ssoOperations } from '../sso/operations';
import { statusOperations } from '../status/operations';
import { teamOperations } from '../team/operations';
import { workOrderOperations } from '../work-orders/operations';
import { releaseOperations } from './releases';
import { systemOperations } from './system';

/** Every operation of the gateway. Its validation, the client's types and OpenAPI follow from this. */
export const operations = {
  ...systemOperations,
  ...releaseOperations,

  ...sessionOperations,
  ...securityOperations,
  ...profileOperations,
  ...logoOperations,
  ...signupOperations,
  ...teamOperations,
  ...apiKeyOperations,
  ...operatorOperations,
  ...ssoOperations,
  ...statusOperations,

  ...channelOperations,
  ...contactOperations,
  ...webhookOperations,

  ...dashboardOperations,
  ...customerOperations,

  ...deviceOperations,
  ...deviceApiOperations,
  ...importOperations,
  ...agentOperations,

  ...alertOperations,
  ...alertRuleOperations,

  ...workOrderOperations,

  ...licenseOperations,
  ...orderOperations,
  ...licenseRequestOperations,
  ...renewalOperations,
  ...quoteOperations,
  ...discoverOperations,

  ...revenueOperations,

  ...searchOperations,
};
