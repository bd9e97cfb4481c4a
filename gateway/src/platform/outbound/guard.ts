import { lookup } from 'node:dns';
import { isIP } from 'node:net';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

// Where an address that a dealer gave may lead. `allowed` holds the ranges of OUTBOUND_ALLOW.

export class BlockedAddressError extends Error {}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

function isInRanges(address: string, ranges: readonly string[]): boolean {
  // This reads ::ffff:a.b.c.d as the IPv4 address that it reaches.
  const ip = ipaddr.process(address);
  return ranges
    .map((range) => ipaddr.parseCIDR(range))
    .some((range) => range[0].kind() === ip.kind() && ip.match(range));
}

export function mayConnectTo(address: string, allowed: readonly string[]): boolean {
  const ip = ipaddr.process(address);
  const isPublic = ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6));
  return isPublic || isInRanges(address, allowed);
}

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');

/** For a host that is an IP address, which Node connects to with no lookup. A name passes. */
export const namesBlockedAddress = (url: URL, allowed: readonly string[]): boolean =>
  isIP(hostOf(url)) !== 0 && !mayConnectTo(hostOf(url), allowed);

/** Whether the host is an IP address among the operator's exceptions. */
export const isAllowedException = (url: URL, allowed: readonly string[]): boolean =>
  isIP(hostOf(url)) !== 0 && isInRanges(hostOf(url), allowed);

/** Judges the very addresses that the socket will use, so a name can't change its answer in between. */
export const guardedLookup =
  (allowed: readonly string[]): LookupFunction =>
  (hostname, options, callback) =>
    lookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return callback(error, []);
      const permitted = addresses.filter(({ address }) => mayConnectTo(address, allowed));
      const [first] = permitted;
      if (!first) return callback(new BlockedAddressError(hostname), []);
      if (options.all) callback(null, permitted);
      else callback(null, first.address, first.family);
    });
