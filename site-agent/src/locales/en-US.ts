export default {
  usage: `Usage: node site-agent.mjs --portal URL --code CODE [options]

  --portal URL       The portal's address. It is remembered after pairing.
  --code CODE        The code from "Connect this site". It is needed once.
  --camera URL       Add a camera by its rtsp:// or ONVIF http:// address. May be repeated.
  --no-discovery     Don't search the network for cameras.
  --state DIR        Where to keep the token and the reference views.
  --ffmpeg FILE      Where ffmpeg is, if it isn't on the PATH.
  --install-service  Run from now on as a systemd service (Linux, as root).
  --version          Print the version.`,
  badOption: '{{problem}}\nRun it with --help to see the options.',
  strayArgument:
    'An argument stands without its option. Put each camera address in quotes, after --camera.',
  badPortal: '--portal must be a web address, such as https://partners.example.com.',
  badCamera:
    'Camera {{number}} has no valid address. Give an IP address, an ONVIF address (http://…) or an RTSP address (rtsp://…), in quotes.',
  notPaired:
    'This agent is not paired yet. In the portal, open the site, choose "Connect this site" and run the command that it shows.',
  noFfmpeg: `The agent needs ffmpeg, and can't run "{{program}}". Install it and run this again, or name it with --ffmpeg.
  Debian, Ubuntu:  sudo apt install ffmpeg
  macOS:           brew install ffmpeg
  Windows:         winget install Gyan.FFmpeg`,
  stateUnusable:
    "The state folder {{folder}} can't be used ({{cause}}). Choose a folder that you can write to with --state.",
  stateDamaged: '{{file}} is damaged. Delete it, and pair again with a new code.',
  alreadyRunning: 'Another agent is running with the state folder {{folder}}. Stop it first.',

  unknownHost:
    "The name in {{portal}} can't be found. Check the address after --portal, and this computer's internet connection.",
  noAnswer:
    "Nothing answers at {{portal}} ({{cause}}). Check the address after --portal, and this computer's internet connection.",
  notThePortal:
    '{{portal}} answered with HTTP {{status}}, but not as the portal does. Check the address after --portal; if it is right, the portal may be down.',
  redirected: '{{portal}} redirects to {{target}}. If that is your portal, give it after --portal.',
  untrustedCertificate:
    "The certificate of {{portal}} is not trusted ({{cause}}). Check the address and this computer's clock. If your company has its own certificate authority, set NODE_EXTRA_CA_CERTS to its PEM file and run this again.",
  unencrypted: 'Warning: {{portal}} is not encrypted. Use an https address outside a trial.',
  tokenRefused:
    'The portal no longer knows this agent: its bridge was removed, or paired again elsewhere. Get a new code with "Connect this site", and run this with --code.',

  paired: 'Paired with {{site}} ({{customer}}) as the bridge {{serial}}.',
  reporting: 'Reporting to {{portal}}. Choose the cameras in the portal.',
  retrying: '{{problem}} The agent keeps trying.',
  restricted: "The customer doesn't allow monitoring, so the agent looks at no camera.",
  cameraAdded: 'Added {{address}}.',
  cameraRefused: "{{address}} wasn't added: {{problem}}",
  loginUnreadable:
    "A camera's login wasn't encrypted for this agent. Enter it again in the portal.",

  notWatched: "The site agent isn't watching this camera.",
  cameraSilent: "The camera doesn't answer.",
  refusedPassword: 'The camera refuses its password.',
  noPicture: 'The camera sent no picture.',
  undecodable: "The camera's picture couldn't be decoded. Set it to H.264, H.265 or MJPEG.",
  notRestartable: "This camera can't be restarted from here.",
  restartForbidden:
    "The camera's login isn't allowed to restart it. Give an administrator's login.",
  restartDeclined: 'The camera declined to restart.',
  checkIsOff: 'The picture check is off for this camera.',
  cannotSave: "The site agent couldn't write to its state folder.",
  cannotCheck: "The picture can't be checked.",
  wrongProtocol: 'The address is neither ONVIF nor RTSP.',
  cameraAnswers: 'The camera answers.',
  notACamera: 'No ONVIF or RTSP service is at this address.',

  needsFullAccess: "The customer hasn't granted full access.",
  monitoringRefused: "The customer doesn't allow monitoring.",
  unknownCommand: "The site agent can't do this.",
  interrupted: 'The site agent was restarted before it had finished.',
  wrongChecksum: "The downloaded file doesn't have the expected checksum, so it wasn't used.",
  programReadOnly: "The site agent isn't allowed to replace its own file.",
  trialFailed: "The new version couldn't report, so the old one goes on.",
  upgraded: 'Upgraded to {{version}}.',
  rolledBack: 'The new version failed ({{cause}}), so the old one is back.',

  serviceNeedsSystemd:
    '--install-service needs Linux with systemd. The manual shows how to start the agent with Windows or macOS.',
  serviceNeedsRoot: '--install-service must run as root. Put sudo before the command.',
  serviceNeedsSystemNode:
    "The service can't use {{program}}, which is in a home folder. Install it for all users, and run this again.",
  serviceInstalled: 'The service is running. Read its log with: journalctl -u {{name}} -f',
};
