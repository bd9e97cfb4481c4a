import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

export interface Proxy {
  address: string;
  /** The setting that has to name it. */
  setting: 'TRUST_PROXY' | 'FRONT_PROXY';
}

const headerOf = (request: FastifyRequest, name: string): string =>
  String(request.headers[name] ?? '');

/**
 * Who connected, and for whom they said they did: first to the gateway, and then to the portal's
 * own web server if there is one. Only advice rests on these headers, since anyone can write them.
 */
function hopsOf(request: FastifyRequest): (Proxy & { forwardedFor: string })[] {
  const toGateway = {
    setting: 'TRUST_PROXY',
    address: request.socket.remoteAddress ?? '',
    forwardedFor: headerOf(request, 'x-forwarded-for'),
  } as const;
  const toWebServer = {
    setting: 'FRONT_PROXY',
    address: headerOf(request, 'x-peer-address'),
    forwardedFor: headerOf(request, 'x-peer-forwarded-for'),
  } as const;
  return toWebServer.address ? [toGateway, toWebServer] : [toGateway];
}

/** Some proxies add the client's port. */
const isAddress = (text: string): boolean => isIP(text.replace(/^([\d.]+):\d+$/, '$1')) > 0;

/** A proxy that named its client and wasn't believed, so that all its clients count as one. */
export function findUntrustedProxy(request: FastifyRequest): Proxy | undefined {
  const hop = hopsOf(request).find(({ address, forwardedFor }) => {
    const client = forwardedFor.split(',').at(-1)?.trim() ?? '';
    return isAddress(client) && client !== address && request.ip === address;
  });
  return hop && { address: hop.address, setting: hop.setting };
}

/** Whether anything in front of the portal's own servers named the client. */
export const isForwarded = (request: FastifyRequest): boolean =>
  Boolean(hopsOf(request).at(-1)?.forwardedFor);

export const isPrivate = (address: string): boolean =>
  ipaddr.isValid(address) && ipaddr.process(address).range() !== 'unicast';
