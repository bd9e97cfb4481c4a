import { MAX_CAMERA_ADDRESS_LENGTH } from './states';

const ONVIF_PATH = '/onvif/device_service';
const HIDDEN = '***';
/** Some makers put the password in a stream's path or query. */
const SECRET_PARAMETER = /(pass(?:word|wd)?|pwd|token|auth|key)=.*?(?=&|_channel=|$)/gi;
/** The login ends at the last `@`, so a password may hold `@`, `#`, `/` or `:` unescaped. */
const WITH_LOGIN = /^(?<scheme>[a-z]+:\/\/)(?<username>[^:/]*)(?::(?<password>.*))?@(?<rest>.*)$/is;

export interface CameraAddress {
  protocol: 'onvif' | 'rtsp';
  /** Where to connect. It has no login before the host, but may hold a secret further on. */
  url: string;
  /** The same without any secret: all that the gateway and logs may see. */
  shown: string;
  username?: string;
  password?: string;
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A lone `%` shows that the text was never escaped.
    return text;
  }
}

/** Reads an RTSP or ONVIF address as people type it. A bare host means ONVIF. */
export function parseCameraAddress(typed: string): CameraAddress | undefined {
  const trimmed = typed.trim();
  const text = trimmed.includes('://') ? trimmed : `http://${trimmed}`;
  const login = WITH_LOGIN.exec(text)?.groups;
  const plain = login ? `${login.scheme}${login.rest}` : text;
  if (/\s/.test(plain) || plain.includes(HIDDEN) || !URL.canParse(plain)) return undefined;

  const url = new URL(plain);
  const isRtsp = url.protocol === 'rtsp:';
  const isOnvif = url.protocol === 'http:' || url.protocol === 'https:';
  if (!(isRtsp || isOnvif) || !url.hostname || url.username || url.password) return undefined;
  if (isOnvif && url.pathname === '/') url.pathname = ONVIF_PATH;
  if (url.href.length > MAX_CAMERA_ADDRESS_LENGTH) return undefined;

  return {
    protocol: isRtsp ? 'rtsp' : 'onvif',
    url: url.href,
    shown: url.href.replace(SECRET_PARAMETER, `$1=${HIDDEN}`),
    ...(login && {
      username: unescaped(login.username ?? ''),
      password: unescaped(login.password ?? ''),
    }),
  };
}

/** True of an address that is in the form of `shown`, and so holds no password. */
export function isShownAddress(text: string): boolean {
  return parseCameraAddress(text.replaceAll(HIDDEN, ''))?.shown === text;
}
