import { words } from '@portal/shared-contracts/i18n';
import type { Labels, SearchKey } from '@portal/shared-contracts/i18n';
import { useLabels } from '@portal/shared-ui/core';

// Here rather than in the host's locales, which the sign-in page loads too.
const WORDING: Labels<SearchKey> = {
  placeholder: words('Name, phone, serial, MAC or order', '名称、电话、序列号、MAC 或单号'),
  results: words('Results', '搜索结果'),
  more: words('More results', '更多结果'),
  'more-hint': words('Show them all in the list', '在列表中查看全部'),
  searching: words('Searching…', '正在搜索…'),
  'no-match': words('Nothing matches', '没有匹配的结果'),
  'no-match-hint': words('Check the spelling, or try fewer words.', '请检查输入，或减少关键词。'),
  'key.move': words('Move', '选择'),
  'key.open': words('Open', '打开'),

  'kind.screen': words('Screens', '页面'),
  'kind.customer': words('Customers', '客户'),
  'kind.site': words('Sites', '站点'),
  'kind.contact': words('Contacts', '联系人'),
  'kind.device': words('Devices', '设备'),
  'kind.work_order': words('Work orders', '工单'),
  'kind.order': words('Orders', '订单'),
  'kind.quote': words('Quotes', '报价单'),
  'kind.code': words('Promotion codes', '促销码'),
};

export const useWording = (): ((key: SearchKey) => string) => useLabels(WORDING).of;
