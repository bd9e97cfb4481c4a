import { words } from '@portal/shared-contracts/i18n';
import { wordingHook } from '../locales/wording-hook';

export const useWording = wordingHook({
  title: words('Activity', '操作记录'),
  description: words('Who did what, to what and when.', '查看每项操作的操作人、对象和时间。'),
  search: words('Search the activity', '搜索操作记录'),
  empty: words('No activity yet', '暂无操作记录'),
  when: words('When', '时间'),
  who: words('Who', '操作人'),
  action: words('Action', '操作'),
  target: words('To what', '对象'),
  customer: words('Customer', '客户'),
});
