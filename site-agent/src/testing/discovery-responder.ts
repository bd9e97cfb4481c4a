import { createSocket } from 'node:dgram';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { OnvifCamera } from './onvif-camera';
import { envelope } from './onvif-replies';

const GROUP = '239.255.255.250';
const PORT = 3702;
const DISCOVERY = 'http://schemas.xmlsoap.org/ws/2005/04/discovery';

function probeMatch(camera: OnvifCamera, probeId: string): string {
  const scopes = ['type/video_encoder', 'name/Front%20door', `hardware/${camera.model}`];
  return envelope(
    `<d:ProbeMatches xmlns:d="${DISCOVERY}" xmlns:dn="http://www.onvif.org/ver10/network/wsdl"><d:ProbeMatch>
      <wsa:EndpointReference><wsa:Address>${camera.endpoint}</wsa:Address></wsa:EndpointReference>
      <d:Types>dn:NetworkVideoTransmitter</d:Types>
      <d:Scopes>${scopes.map((scope) => `onvif://www.onvif.org/${scope}`).join(' ')}</d:Scopes>
      <d:XAddrs>${camera.url.replace(camera.host, camera.claimedHost ?? camera.host)}</d:XAddrs>
      <d:MetadataVersion>1</d:MetadataVersion></d:ProbeMatch></d:ProbeMatches>`,
    `<wsa:MessageID>urn:uuid:${randomUUID()}</wsa:MessageID><wsa:RelatesTo>${probeId}</wsa:RelatesTo>
      <wsa:Action>${DISCOVERY}/ProbeMatches</wsa:Action>`,
  );
}

/** Answers WS-Discovery for a camera. It joins a multicast group, so it is for a test's namespace only. */
export async function answerProbes(camera: OnvifCamera, onProbe: () => void): Promise<() => void> {
  const group = createSocket({ type: 'udp4', reuseAddr: true });
  const own = createSocket('udp4');
  await Promise.all([
    once(group.bind(PORT), 'listening'),
    once(own.bind(0, camera.host), 'listening'),
  ]);
  group.addMembership(GROUP, camera.host);
  group.on('message', (message, { address, port }) => {
    const probeId = /MessageID[^>]*>([^<]+)</.exec(message.toString())?.[1];
    if (!probeId || !message.includes(`${DISCOVERY}/Probe`)) return;
    onProbe();
    own.send(probeMatch(camera, probeId), port, address);
  });
  return () => [group, own].forEach((socket) => socket.close());
}
