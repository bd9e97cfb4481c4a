import { MAX_CHANNELS_PER_SOURCE } from '@portal/shared-contracts/agent';
import { MAX_DEVICE_NAME_LENGTH } from '@portal/shared-contracts/devices';
import { outcomeOf } from '../access';
import type { Access } from '../access';
import { cleanSize, cleanText } from '../values';
import type { Size } from '../values';
import type { OnvifClient } from './client';
import { MEDIA, MEDIA2 } from './services';
import type { Services } from './services';
import { escapeXml, find, findAll, textAt } from './xml';
import type { Xml } from './xml';

const MAX_TOKEN_LENGTH = 200;

/** Media2 comes first, since a camera may leave its H.265 profiles out of the older service. */
const DIALECTS = [
  {
    namespace: MEDIA2,
    profileQuery: '<Type>All</Type>',
    source: 'Configurations/VideoSource',
    encoder: 'Configurations/VideoEncoder',
    streamQuery: '<Protocol>RTSP</Protocol>',
    uri: 'Uri',
  },
  {
    namespace: MEDIA,
    profileQuery: '',
    source: 'VideoSourceConfiguration',
    encoder: 'VideoEncoderConfiguration',
    streamQuery:
      '<StreamSetup><tt:Stream>RTP-Unicast</tt:Stream><tt:Transport><tt:Protocol>RTSP</tt:Protocol></tt:Transport></StreamSetup>',
    uri: 'MediaUri/Uri',
  },
];
type Dialect = (typeof DIALECTS)[number] & { address: string };

/** A video source, and its largest profile. */
export interface Channel {
  token: string;
  name?: string;
  size?: Size;
  profile: string;
  dialect: Dialect;
}

const area = ({ size }: Channel): number => (size ? size.width * size.height : 0);

function mainProfiles(reply: Xml | undefined, dialect: Dialect): Channel[] {
  const channels = new Map<string, Channel>();
  for (const profile of findAll(reply, 'Profiles')) {
    const source = find(profile, dialect.source);
    if (!source) continue;
    const side = (name: string): number =>
      Number(textAt(profile, `${dialect.encoder}/Resolution/${name}`));
    const channel = {
      token: cleanText(textAt(source, 'SourceToken'), MAX_TOKEN_LENGTH) ?? '',
      name: cleanText(textAt(source, 'Name'), MAX_DEVICE_NAME_LENGTH),
      size: cleanSize(side('Width'), side('Height')),
      profile: profile.$?.token ?? '',
      dialect,
    };
    const best = channels.get(channel.token);
    if (!best || area(channel) > area(best)) channels.set(channel.token, channel);
  }
  return [...channels.values()].slice(0, MAX_CHANNELS_PER_SOURCE);
}

export async function readChannels(
  client: OnvifClient,
  services: Services,
  access: Access,
): Promise<Channel[]> {
  for (const dialect of DIALECTS) {
    const { namespace, profileQuery: content } = dialect;
    const address = services.get(namespace);
    if (!address) continue;
    const reply = await client
      .call({ operation: 'GetProfiles', namespace, address, content }, access)
      .catch((error: unknown) => {
        // Some cameras list a service that doesn't work.
        if (outcomeOf(error) !== 'not_a_camera') throw error;
        return undefined;
      });
    const channels = mainProfiles(reply, { ...dialect, address });
    if (channels.length > 0) return channels;
  }
  return [];
}

/** The channel's RTSP address on the camera's own host, whatever host the camera names. */
export async function readStreamUrl(
  client: OnvifClient,
  channel: Channel,
  access: Access,
): Promise<URL | undefined> {
  const { namespace, address, streamQuery, uri } = channel.dialect;
  const content = `${streamQuery}<ProfileToken>${escapeXml(channel.profile)}</ProfileToken>`;
  const reply = await client.call(
    { operation: 'GetStreamUri', namespace, address, content },
    access,
  );
  const given = textAt(reply, uri) ?? '';
  if (!/^rtsp:\/\//i.test(given) || !URL.canParse(given)) return undefined;
  return Object.assign(new URL(given), {
    hostname: client.url.hostname,
    username: '',
    password: '',
  });
}
