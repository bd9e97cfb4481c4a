import type { KnownUnit } from './onvif/identity';
import type { ProbeMatch } from './onvif/probe';
import { cleanMac } from './values';

/** The hosts at which discovery seems to have seen a unit. Only a login there can confirm it. */
export function likelyHosts(
  matches: ProbeMatch[],
  known: KnownUnit,
  endpoints: string[],
): string[] {
  const mac = cleanMac(known.mac);
  const likely = matches.filter(({ endpoint = '', sighting }) => {
    if (mac && sighting.mac) return sighting.mac === mac;
    // Many makers end the endpoint reference with the MAC.
    return endpoints.includes(endpoint) || (mac && cleanMac(endpoint.slice(-12)) === mac);
  });
  // Some give all units one endpoint reference, and then only a MAC tells them apart.
  return mac || likely.length === 1 ? likely.map(({ host }) => host) : [];
}
