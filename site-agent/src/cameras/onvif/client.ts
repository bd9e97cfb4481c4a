import { CameraFailure, isRefusal, outcomeOf } from '../access';
import type { Access } from '../access';
import { digestSigner, securityHeader } from '../signing';
import { post } from './post';
import type { HttpReply } from './post';
import { find, parseSoap, textAt } from './xml';
import type { Xml } from './xml';

export const DEVICE = 'http://www.onvif.org/ver10/device/wsdl';

/** A camera tells the time to the second, and a little late. */
export const CLOCK_NOISE_SECONDS = 2;

export interface Call {
  operation: string;
  namespace?: string;
  /** The service's address as the camera gave it. Left out, the call goes to the device service. */
  address?: string;
  content?: string;
  header?: string;
  action?: string;
}

interface SoapReply extends HttpReply {
  body?: Xml;
  isDenied: boolean;
}

function readTime(body: Xml | undefined): number {
  const utc = find(body, 'GetSystemDateAndTimeResponse/SystemDateAndTime/UTCDateTime');
  const part = (path: string): number => Number(textAt(utc, path));
  const day = Date.UTC(part('Date/Year'), part('Date/Month') - 1, part('Date/Day'));
  return day + (part('Time/Hour') * 3600 + part('Time/Minute') * 60 + part('Time/Second')) * 1000;
}

/** Speaks SOAP with one host, and logs in the way that it asks, so a wrong password costs one attempt. */
export class OnvifClient {
  /** How far the camera's clock is ahead, if it says. */
  clockOffsetSeconds: number | undefined;
  private wantsToken = false;
  /** Asking again for what this user may not do could count as a wrong login. */
  private readonly forbidden = new Set<string>();

  constructor(readonly url: URL) {}

  /** Needs no login. It fails unless an ONVIF service seems to be there. */
  async readClock(access: Access): Promise<void> {
    const reply = await this.send({ operation: 'GetSystemDateAndTime' }, access);
    if (!reply.body && !reply.isDenied) throw new CameraFailure('not_a_camera');
    // Some cameras want a login even for this, but HTTP gives their time away.
    const time = readTime(reply.body) || Date.parse(reply.date ?? '');
    this.clockOffsetSeconds = Number.isNaN(time)
      ? undefined
      : Math.round((time + 500 - Date.now()) / 1000);
  }

  /** Gives the reply's element and its text. A fault is `not_a_camera`. */
  async exchange(call: Call, access: Access): Promise<{ result: Xml; text: string }> {
    const reply = await this.sendWithLogin(call, access);
    if (reply.isDenied) throw new CameraFailure('password_refused');
    const result = find(reply.body, `${call.operation}Response`);
    if (!result) throw new CameraFailure('not_a_camera');
    return { result, text: reply.text };
  }

  async call(call: Call, access: Access): Promise<Xml> {
    return (await this.exchange(call, access)).result;
  }

  /** Gives undefined where the camera lacks the feature, or keeps it from this user. */
  async optional<Result>(
    feature: string,
    access: Access,
    read: () => Promise<Result>,
  ): Promise<Result | undefined> {
    if (this.forbidden.has(feature)) return undefined;
    try {
      return await read();
    } catch (error) {
      if (outcomeOf(error) === 'unreachable') throw error;
      if (isRefusal(error) && access.login) this.forbidden.add(feature);
      return undefined;
    }
  }

  private async sendWithLogin(call: Call, access: Access): Promise<SoapReply> {
    const { login } = access;
    if (!login) return this.send(call, access);
    const sendToken = (): Promise<SoapReply> => {
      const token = securityHeader(login, Date.now() + (this.clockOffsetSeconds ?? 0) * 1000);
      return this.send({ ...call, header: token + (call.header ?? '') }, access);
    };

    let reply = await (this.wantsToken ? sendToken() : this.send(call, access));
    if (!reply.isDenied) return reply;
    const sign = digestSigner(login, reply.challenges);
    if (sign) {
      this.wantsToken = false;
      const { pathname, search } = this.locate(call.address);
      return this.send(call, access, sign('POST', pathname + search));
    }
    if (!this.wantsToken) {
      this.wantsToken = true;
      reply = await sendToken();
    }
    return reply.isDenied && (await this.hasClockJumped(access)) ? sendToken() : reply;
  }

  private async hasClockJumped(access: Access): Promise<boolean> {
    const before = this.clockOffsetSeconds ?? 0;
    await this.readClock(access);
    return Math.abs((this.clockOffsetSeconds ?? 0) - before) > CLOCK_NOISE_SECONDS;
  }

  /** Whatever host a service's address names, the request goes to the camera's own. */
  private locate(address: string | undefined): URL {
    const url = new URL(this.url);
    if (!address || !URL.canParse(address)) return url;
    const { protocol, hostname, port, pathname, search } = new URL(address);
    if (port && protocol === url.protocol && hostname === url.hostname) url.port = port;
    return Object.assign(url, { pathname, search });
  }

  private async send(call: Call, access: Access, authorization?: string): Promise<SoapReply> {
    const {
      operation,
      namespace = DEVICE,
      content = '',
      action = `${namespace}/${operation}`,
    } = call;
    const envelope =
      '<?xml version="1.0" encoding="UTF-8"?>' +
      '<s:Envelope xmlns:s="http://www.w3.org/2003/05/soap-envelope" xmlns:a="http://www.w3.org/2005/08/addressing"' +
      ' xmlns:tt="http://www.onvif.org/ver10/schema">' +
      (call.header ? `<s:Header>${call.header}</s:Header>` : '') +
      `<s:Body><${operation} xmlns="${namespace}">${content}</${operation}></s:Body></s:Envelope>`;
    const headers = {
      'Content-Type': `application/soap+xml; charset=utf-8; action="${action}"`,
      ...(authorization && { Authorization: authorization }),
    };
    const reply = await post(this.locate(call.address), headers, envelope, access);
    const body = find(await parseSoap(reply.text), 'Body');
    const isLoginFault =
      !!find(body, 'Fault') &&
      /not ?authorized|FailedAuthentication|InvalidSecurity/i.test(reply.text);
    return { ...reply, body, isDenied: reply.status === 401 || isLoginFault };
  }
}
