import type { Access } from '../access';
import type { OnvifClient } from './client';
import { findAll, textAt } from './xml';

export const MEDIA = 'http://www.onvif.org/ver10/media/wsdl';
export const MEDIA2 = 'http://www.onvif.org/ver20/media/wsdl';
export const EVENTS = 'http://www.onvif.org/ver10/events/wsdl';
export const SEARCH = 'http://www.onvif.org/ver10/search/wsdl';

/** Addresses by namespace. */
export type Services = Map<string | undefined, string | undefined>;

export async function readServices(client: OnvifClient, access: Access): Promise<Services> {
  const content = '<IncludeCapability>false</IncludeCapability>';
  const listed = await client.optional('services', access, () =>
    client.call({ operation: 'GetServices', content }, access),
  );
  const services = findAll(listed, 'Service');
  if (services.length > 0)
    return new Map(services.map((entry) => [textAt(entry, 'Namespace'), textAt(entry, 'XAddr')]));

  // Cameras from before ONVIF 2.0 have only this.
  const older = await client.call(
    { operation: 'GetCapabilities', content: '<Category>All</Category>' },
    access,
  );
  return new Map([
    [MEDIA, textAt(older, 'Capabilities/Media/XAddr')],
    [EVENTS, textAt(older, 'Capabilities/Events/XAddr')],
    [SEARCH, textAt(older, 'Capabilities/Extension/Search/XAddr')],
  ]);
}
