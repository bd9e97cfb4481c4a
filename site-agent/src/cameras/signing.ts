// The onvif package signs our requests, and this file alone reaches into it. We send them ourselves,
// since its calls can't be aborted, read replies of any size, and make the serial "1.10" a number.
import { Cam } from 'onvif';
import type { Credentials } from './access';
import { escapeXml } from './onvif/xml';

const USABLE_DIGEST = /^Digest (?!.*algorithm="?(?!(MD5|SHA-?256)("|,|\s|$))\w)/i;

/** Gives a request's `Authorization` header. */
export type Signer = (method: string, path: string) => string;

/** Answers the strongest digest challenge, in HTTP or RTSP. Undefined if there is none. */
export function digestSigner(login: Credentials, challenges: string[]): Signer | undefined {
  const usable = challenges
    .filter((challenge) => USABLE_DIGEST.test(challenge))
    .map((challenge) => challenge.replace(/^digest/i, 'Digest'))
    // The package knows only some ways of listing `auth` among the choices.
    .map((challenge) => challenge.replace(/qop="[^"]+"/, 'qop="auth"'));
  if (usable.length === 0) return undefined;
  const cam = new Cam({ username: login.username, password: login.password, autoconnect: false });
  return (method, path) => cam.digestAuth(usable, { method, path });
}

export function basicSigner(login: Credentials, challenges: string[]): Signer | undefined {
  if (!challenges.some((challenge) => /^Basic/i.test(challenge))) return undefined;
  return () => `Basic ${Buffer.from(`${login.username}:${login.password}`).toString('base64')}`;
}

/** A WS-Security header, dated by the camera's clock. */
export function securityHeader(login: Credentials, cameraTime: number): string {
  const cam = new Cam({
    username: escapeXml(login.username),
    // The package hashes one byte for each character, and cameras expect UTF-8.
    password: Buffer.from(login.password).toString('latin1'),
    autoconnect: false,
  });
  cam.timeShift = cameraTime - process.uptime() * 1000;
  return cam._envelopeHeader(true).split('<s:Header>')[1] ?? '';
}
