import type { AgentKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'agent.connect': 'Connect this site',
  'agent.connect-title': 'Connect {{name}}',
  'agent.title': 'Site agent',
  'agent.intro':
    "The site agent is a bridge in software. Run it on a computer that stays on, in the cameras' network.",
  'agent.code': 'Pairing code',
  'agent.code-left': 'It works once. Time left:',
  'agent.code-expired': 'The pairing code has expired.',
  'agent.code-new': 'Get a new code',
  'agent.loopback':
    "Only the computer that runs this portal can reach {{url}}. To connect another one, have the portal's operator set PUBLIC_URL to an address that the site can reach.",
  'agent.system': 'Operating system',
  'agent.install': '1. Install Node 20 or later, and ffmpeg',
  'agent.install.linux':
    'For Debian and Ubuntu. If node --version then shows less than 20, get Node from nodejs.org.',
  'agent.install.macos': 'In Terminal, with Homebrew.',
  'agent.install.windows': 'In PowerShell. Open a new PowerShell window afterwards.',
  'agent.run': '2. Download and start the agent',
  'agent.service': 'Or install it as a service, which starts with the computer:',
  'agent.waiting': 'Waiting for the agent. This window goes on by itself.',
  'agent.paired': '{{name}} is paired',
  'agent.sources': 'Cameras at the site',
  'agent.search': 'Search again',
  'agent.searching': 'Searching the network…',
  'agent.searched': 'Last searched {{time}}',
  'agent.discovery-off': 'Discovery is off on this agent. Add cameras by address.',
  'agent.offline': "The agent isn't reporting. It takes up what you add once it does.",
  'agent.none':
    'No cameras found yet. One that has ONVIF turned off, or is in another network, can be added by address.',
  'agent.select-new': 'Select all that are not added',
  'agent.match': 'Takes over:',
  'agent.forget': 'Forget',
  'agent.by-address': 'Add by address',
  'agent.address': 'Address',
  'agent.address-hint': 'An IP, ONVIF or RTSP address. A login inside it is used.',
  'agent.address-hidden':
    'This address holds a password. To change it, type the whole address again.',
  'agent.address-same': 'Enter {{address}} with the password in place of ***',
  'agent.choose': 'Tick a camera, or enter an address',
  'agent.username': 'Camera username',
  'agent.password': 'Camera password',
  'agent.sealed':
    "The login is encrypted in this browser for the agent alone. The portal can't read it.",
  'agent.insecure':
    "This browser can't encrypt camera passwords on a plain http address. Open the portal over https, or at localhost.",
  'agent.add': 'Add cameras',
  'agent.sent': 'Sent. The agent tries the login within a minute.',
  'agent.enter-password': 'Enter password',
  'agent.password-title': 'Enter the password of {{name}}',
  'agent.trying': 'Trying the new password…',
} satisfies Messages<AgentKey>;
