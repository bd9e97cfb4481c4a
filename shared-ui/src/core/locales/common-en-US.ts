import messages from '@portal/shared-contracts/messages/en-US';
import antd from 'antd/es/locale/en_US';
import ui from './en-US';

export default { antd, messages: { ...messages, ...ui } };
