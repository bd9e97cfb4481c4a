import type { OnvifCameraSettings } from './onvif-settings';

const DAY_MS = 86_400_000;

export const SERVICES = {
  device_service: 'http://www.onvif.org/ver10/device/wsdl',
  media: 'http://www.onvif.org/ver10/media/wsdl',
  media2: 'http://www.onvif.org/ver20/media/wsdl',
  events: 'http://www.onvif.org/ver10/events/wsdl',
  search: 'http://www.onvif.org/ver10/search/wsdl',
};
export type Service = keyof typeof SERVICES;

export const escapeXml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const elements = (prefix: string, values: Record<string, string | number>): string =>
  Object.entries(values)
    .map(([name, value]) => `<${prefix}:${name}>${escapeXml(String(value))}</${prefix}:${name}>`)
    .join('');

export const envelope = (body: string, header = ''): string =>
  `<?xml version="1.0" encoding="UTF-8"?>
  <s:Envelope xmlns:s="http://www.w3.org/2003/05/soap-envelope" xmlns:tt="http://www.onvif.org/ver10/schema"
    xmlns:ter="http://www.onvif.org/ver10/error" xmlns:tns1="http://www.onvif.org/ver10/topics"
    xmlns:wsa="http://www.w3.org/2005/08/addressing" xmlns:wsnt="http://docs.oasis-open.org/wsn/b-2">
  <s:Header>${header}</s:Header><s:Body>${body}</s:Body></s:Envelope>`;

export const fault = (code: string): string =>
  envelope(`<s:Fault><s:Code><s:Value>s:Sender</s:Value><s:Subcode><s:Value>ter:${code}</s:Value></s:Subcode></s:Code>
    <s:Reason><s:Text xml:lang="en">Text from the camera</s:Text></s:Reason></s:Fault>`);

export function offeredServices(camera: OnvifCameraSettings): Service[] {
  const offers: Record<Service, boolean> = {
    device_service: true,
    media: camera.media !== 'media2',
    media2: camera.media !== 'media',
    events: camera.cardFailed !== undefined,
    search: camera.recordingDays !== undefined,
  };
  return (Object.keys(offers) as Service[]).filter((service) => offers[service]);
}

function clock(now: Date): string {
  const time = {
    Hour: now.getUTCHours(),
    Minute: now.getUTCMinutes(),
    Second: now.getUTCSeconds(),
  };
  const date = { Year: now.getUTCFullYear(), Month: now.getUTCMonth() + 1, Day: now.getUTCDate() };
  return `<r:SystemDateAndTime>${elements('tt', { DateTimeType: 'Manual', DaylightSavings: 'false' })}
    <tt:TimeZone><tt:TZ>UTC0</tt:TZ></tt:TimeZone>
    <tt:UTCDateTime><tt:Time>${elements('tt', time)}</tt:Time><tt:Date>${elements('tt', date)}</tt:Date></tt:UTCDateTime>
    </r:SystemDateAndTime>`;
}

/** Each channel has a small profile, listed first, and a main one. */
function profiles(camera: OnvifCameraSettings, service: Service, tag = 'Profiles'): string[] {
  const profile = (index: number, kind: string, Width: number, Height: number): string => {
    const source = elements('tt', {
      Name: `Input ${index + 1}`,
      UseCount: 2,
      SourceToken: `source${index + 1}`,
    });
    const encoder = `${elements('tt', { Name: kind, UseCount: 1, Encoding: 'H264' })}
      <tt:Resolution>${elements('tt', { Width, Height })}</tt:Resolution>`;
    const content =
      service === 'media'
        ? `<tt:Name>${kind}</tt:Name>
          <tt:VideoSourceConfiguration token="v${index}">${source}</tt:VideoSourceConfiguration>
          <tt:VideoEncoderConfiguration token="e${kind}${index}">${encoder}</tt:VideoEncoderConfiguration>`
        : `<r:Name>${kind}</r:Name><r:Configurations><r:VideoSource token="v${index}">${source}</r:VideoSource>
          <r:VideoEncoder token="e${kind}${index}">${encoder}</r:VideoEncoder></r:Configurations>`;
    return `<r:${tag} token="${kind}_${index}" fixed="true">${content}</r:${tag}>`;
  };
  return camera.streams.flatMap((_, index) => [
    profile(index, 'sub', 320, 180),
    profile(index, 'main', 1920, 1080),
  ]);
}

interface Request {
  service: Service;
  operation: string;
  field: (name: string) => string;
  /** Where the camera says that its services are. */
  origin: string;
}

/** The content of the reply, or undefined for an operation that the camera doesn't have. */
export function reply(camera: OnvifCameraSettings, request: Request): string | undefined {
  const { service, operation, field, origin } = request;
  const now = new Date(Date.now() + camera.clockOffsetSeconds * 1000);
  const address = (name: string): string => `${origin}/onvif/${name}`;
  const streamUri = (): string => {
    const [kind, index] = field('ProfileToken').split('_');
    const url = new URL(`${camera.streams[Number(index)]}${kind === 'sub' ? '-sub' : ''}`);
    url.hostname = camera.claimedHost ?? url.hostname;
    return escapeXml(url.href);
  };

  switch (`${service} ${operation}`) {
    case 'device_service GetSystemDateAndTime':
      return clock(now);
    case 'device_service GetEndpointReference':
      return elements('r', { GUID: camera.endpoint });
    case 'device_service GetDeviceInformation':
      return elements('r', {
        Manufacturer: camera.manufacturer,
        Model: camera.model,
        FirmwareVersion: camera.firmware,
        SerialNumber: camera.serial,
        HardwareId: 1,
      });
    case 'device_service GetNetworkInterfaces':
      return `<r:NetworkInterfaces token="eth0"><tt:Enabled>true</tt:Enabled>
        <tt:Info>${elements('tt', { Name: 'eth0', HwAddress: camera.mac })}</tt:Info></r:NetworkInterfaces>`;
    case 'device_service GetServices':
      return offeredServices(camera)
        .map((name) => elements('r', { Namespace: SERVICES[name], XAddr: address(name) }))
        .map((entry) => `<r:Service>${entry}</r:Service>`)
        .join('');
    case 'device_service GetCapabilities': {
      const media = `<tt:Media><tt:XAddr>${address('media')}</tt:XAddr></tt:Media>`;
      return `<r:Capabilities><tt:Device><tt:XAddr>${address('device_service')}</tt:XAddr></tt:Device>
        ${camera.media === 'media2' ? '' : media}</r:Capabilities>`;
    }
    case 'device_service SystemReboot':
      return elements('r', { Message: 'Rebooting' });
    case 'media GetProfiles':
      return profiles(camera, service).join('');
    case 'media GetProfile':
      return profiles(camera, service, 'Profile').find((profile) =>
        profile.includes(`"${field('ProfileToken')}"`),
      );
    case 'media2 GetProfiles':
      // Media2 lists configurations only when it is asked for them.
      return field('Type') ? profiles(camera, service).join('') : '';
    case 'media GetStreamUri':
      return field('Stream')
        ? `<r:MediaUri><tt:Uri>${streamUri()}</tt:Uri></r:MediaUri>`
        : undefined;
    case 'media2 GetStreamUri':
      return field('Protocol') ? `<r:Uri>${streamUri()}</r:Uri>` : undefined;
    case 'search GetRecordingSummary':
      return `<r:Summary>${elements('tt', {
        DataFrom: new Date(now.getTime() - (camera.recordingDays ?? 0) * DAY_MS).toISOString(),
        DataUntil: now.toISOString(),
        NumberRecordings: 1,
      })}</r:Summary>`;
    case 'events CreatePullPointSubscription':
      return `<r:SubscriptionReference><wsa:Address>${address('events')}</wsa:Address>
        <wsa:ReferenceParameters><x:SubscriptionId xmlns:x="urn:test">7</x:SubscriptionId></wsa:ReferenceParameters>
        </r:SubscriptionReference>`;
    case 'events PullMessages':
      if (field('SubscriptionId') !== '7') return undefined;
      return `<wsnt:NotificationMessage><wsnt:Topic>tns1:Device/HardwareFailure/StorageFailure</wsnt:Topic>
        <wsnt:Message><tt:Message UtcTime="${now.toISOString()}" PropertyOperation="Initialized">
        <tt:Source><tt:SimpleItem Name="Token" Value="card"/></tt:Source>
        <tt:Data><tt:SimpleItem Name="Failed" Value="${camera.cardFailed}"/></tt:Data>
        </tt:Message></wsnt:Message></wsnt:NotificationMessage>`;
    case 'events Unsubscribe':
      return '';
    default:
      return undefined;
  }
}
