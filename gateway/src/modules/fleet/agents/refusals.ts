import { MAX_SOURCES_PER_AGENT } from '@portal/shared-contracts/agent';
import { refusal, words } from '../../../platform';

export const unknownCode = refusal({
  status: 400,
  code: 'unknown_code',
  field: 'code',
  wording: words(
    'This pairing code is not known. Check it for a typing mistake, or get a new one with "Connect this site" in the portal.',
    '无法识别此配对码。请检查是否输入有误，或在门户中通过“连接此站点”获取新的配对码。',
  ),
});
export const usedCode = refusal({
  status: 409,
  code: 'code_used',
  field: 'code',
  wording: words(
    'This pairing code has already been used. Get a new one with "Connect this site" in the portal.',
    '此配对码已被使用。请在门户中通过“连接此站点”获取新的配对码。',
  ),
});
export const expiredCode = refusal({
  status: 409,
  code: 'code_expired',
  field: 'code',
  wording: words(
    'This pairing code has expired. Get a new one with "Connect this site" in the portal.',
    '此配对码已过期。请在门户中通过“连接此站点”获取新的配对码。',
  ),
});
export const tooManyGuesses = refusal({
  status: 429,
  code: 'rate_limited',
  wording: words(
    'Too many wrong pairing codes came from this address. Wait 15 minutes, then get a new code.',
    '此地址输入的错误配对码过多。请等待 15 分钟后获取新的配对码。',
  ),
});
export const pairedElsewhere = refusal({
  status: 409,
  code: 'paired_elsewhere',
  wording: words(
    'This agent is already the bridge "{{name}}" at another site. Move or remove that bridge in the portal, or give this site a state folder of its own with --state.',
    '此代理已是另一站点的网桥“{{name}}”。请在门户中移动或移除该网桥，或用 --state 为此站点指定单独的状态文件夹。',
  ),
});
export const notAnAgent = refusal({
  status: 409,
  code: 'not_an_agent',
  wording: words('{{name}} is not a site agent.', '“{{name}}”不是站点代理。'),
});
export const tooManySources = refusal({
  status: 409,
  code: 'too_many_sources',
  wording: words(
    `A site agent watches at most ${MAX_SOURCES_PER_AGENT} addresses.`,
    `一个站点代理最多监视 ${MAX_SOURCES_PER_AGENT} 个地址。`,
  ),
});
export const sourceInUse = refusal({
  status: 409,
  code: 'source_in_use',
  wording: words(
    'Cameras still use this address. Remove them first.',
    '仍有摄像机在使用此地址，请先移除它们。',
  ),
});
export const noProgram = refusal({
  status: 404,
  code: 'not_found',
  wording: words(
    "This gateway was installed without the site agent's file. Ask its operator.",
    '此网关安装时未包含站点代理的文件，请联系其运营方。',
  ),
});
