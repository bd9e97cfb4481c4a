import messages from '@portal/shared-contracts/messages/zh-CN';
import antd from 'antd/es/locale/zh_CN';
import ui from './zh-CN';

export default { antd, messages: { ...messages, ...ui } };
