import { randomUUID } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { unescape } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseCameraAddress } from '@portal/shared-contracts/agent';
import type { Sighting } from '@portal/shared-contracts/agent';
import { cleanEndpoint, cleanIdentity } from '../values';
import { find, parseSoap, textAt } from './xml';

const GROUP = '239.255.255.250';
const PORT = 3702;
const LISTEN_MS = 2000;
/** A datagram may be lost. */
const PROBES = 3;
const PROBE_GAP_MS = 150;

/** A device that answered a WS-Discovery probe. */
export interface ProbeMatch {
  host: string;
  endpoint?: string;
  sighting: Sighting;
}

const probeMessage = (): string =>
  '<?xml version="1.0" encoding="UTF-8"?>' +
  '<s:Envelope xmlns:s="http://www.w3.org/2003/05/soap-envelope" xmlns:a="http://schemas.xmlsoap.org/ws/2004/08/addressing"' +
  ' xmlns:d="http://schemas.xmlsoap.org/ws/2005/04/discovery" xmlns:dn="http://www.onvif.org/ver10/network/wsdl">' +
  `<s:Header><a:MessageID>urn:uuid:${randomUUID()}</a:MessageID>` +
  '<a:To>urn:schemas-xmlsoap-org:ws:2005:04:discovery</a:To>' +
  '<a:Action>http://schemas.xmlsoap.org/ws/2005/04/discovery/Probe</a:Action></s:Header>' +
  '<s:Body><d:Probe><d:Types>dn:NetworkVideoTransmitter</d:Types></d:Probe></s:Body></s:Envelope>';

/** The device is where its answer came from, whatever host the answer names. */
export async function readProbeMatch(
  message: string,
  host: string,
): Promise<ProbeMatch | undefined> {
  const match = find(await parseSoap(message), 'Body/ProbeMatches/ProbeMatch');
  // Windows computers and printers answer probes that weren't meant for them.
  if (
    !/NetworkVideoTransmitter|onvif/i.test(`${textAt(match, 'Types')} ${textAt(match, 'Scopes')}`)
  )
    return undefined;

  const offered = (textAt(match, 'XAddrs') ?? '')
    .split(/\s+/)
    .filter((address) => /^https?:/i.test(address) && URL.canParse(address))
    .map((address) => new URL(address));
  const url =
    offered.find(({ hostname }) => hostname === host) ?? offered[0] ?? new URL(`http://${host}`);
  const port = url.port && `:${url.port}`;
  const address = parseCameraAddress(`${url.protocol}//${host}${port}${url.pathname}`);
  // An `@` in the path would make the rest of it read as the host.
  if (!address || new URL(address.url).hostname !== host) return undefined;

  const scope = (name: string): string | undefined => {
    const pattern = new RegExp(`onvif://www\\.onvif\\.org/(?:${name})/(\\S+)`, 'i');
    const value = pattern.exec(textAt(match, 'Scopes') ?? '')?.[1];
    return value && unescape(value);
  };
  const identity = cleanIdentity({
    name: scope('name'),
    manufacturer: scope('manufacturer|mfr'),
    model: scope('hardware'),
    mac: scope('mac|macaddress'),
    serial: scope('serial|serialnumber'),
  });
  const endpoint = cleanEndpoint(textAt(match, 'EndpointReference/Address'));
  return { host, endpoint, sighting: { ...identity, address: address.shown } };
}

type OnAnswer = (message: string, host: string) => void;

async function probeFrom(address: string, signal: AbortSignal, onAnswer: OnAnswer): Promise<void> {
  const socket = createSocket('udp4');
  socket.on('error', () => undefined);
  socket.on('message', (message, sender) => onAnswer(message.toString(), sender.address));
  try {
    await once(socket.bind(0, address), 'listening');
    socket.setMulticastInterface(address);
    const message = probeMessage();
    for (let sent = 0; sent < PROBES && !signal.aborted; sent++) {
      socket.send(message, PORT, GROUP);
      await sleep(PROBE_GAP_MS);
    }
    await sleep(LISTEN_MS);
  } finally {
    socket.close();
  }
}

/** Probes on every IPv4 interface that can. An abort ends the sending, but answers still count. */
export async function probe(signal: AbortSignal, onAnswer: OnAnswer): Promise<void> {
  const own = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  await Promise.allSettled(own.map(({ address }) => probeFrom(address, signal, onAnswer)));
}
