import { html, words } from '../../../platform';
import { setConsent } from '../access/grants';
import type { CustomerAction } from './action';
import { CUSTOMER_PAGES } from './paths';
import { ACCESS_TERMS } from './terms';
import { form } from './visit';

const wordings = {
  title: words('Health monitoring', '健康监控'),
  on: words(
    'On. {{dealer}} monitors your devices and installs updates.',
    '已开启。{{dealer}} 会监控您的设备并安装更新。',
  ),
  off: words(
    "Off. {{dealer}} can't monitor your devices or install updates.",
    '已关闭。{{dealer}} 无法监控您的设备或安装更新。',
  ),
  offButFull: words(
    'Off, but {{dealer}} can monitor your devices for as long as they have full admin access.',
    '已关闭，但在拥有完全管理权限期间，{{dealer}} 仍可监控您的设备。',
  ),
  allow: words('Allow monitoring', '允许监控'),
  stop: words('Stop monitoring', '停止监控'),
};

export const monitoringAction: CustomerAction = {
  path: CUSTOMER_PAGES.monitoring,
  title: wordings.title,

  status({ customer, text }) {
    if (customer.monitoringConsent) return text(wordings.on);
    return text(customer.access === 'full' ? wordings.offButFull : wordings.off);
  },

  show: ({ customer, text }) =>
    form(
      html`<p>${text(ACCESS_TERMS.monitoring)}</p>
        ${
          customer.monitoringConsent
            ? html`<button name="consent" value="no">${text(wordings.stop)}</button>`
            : html`<button name="consent" value="yes">${text(wordings.allow)}</button>`
        }`,
    ),

  async act(visit) {
    await setConsent(visit, visit.customer, visit.input.consent === 'yes');
    return undefined;
  },
};
