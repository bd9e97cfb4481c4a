import { lookup } from 'node:dns';
import { isIP } from 'node:net';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

// Where an address that a dealer gave may lead. `allowed` holds the ranges of OUTBOUND_ALLOW.

export class BlockedAddressError extends Error {}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export function mayConnectTo(address: string, allowed: readonly string[]): boolean {
  // This reads ::ffff:a.b.c.d as the IPv4 address that it reaches.
  const ip = ipaddr.process(address);
  const isException = allowed
    .map((range) => ipaddr.parseCIDR(range))
    .some((range) => range[0].kind() === ip.kind() && ip.match(range));
  const isPublic = ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6));
  return isPublic || isException;
}

/** For a host that is an IP address, which Node connects to with no lookup. A name passes. */
export function namesBlockedAddress({ hostname }: URL, allowed: readonly string[]): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return isIP(host) !== 0 && !mayConnectTo(host, allowed);
}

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
