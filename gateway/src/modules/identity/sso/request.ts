import { inflateRawSync } from 'node:zlib';
import { ServiceProvider, setSchemaValidator } from 'samlify';
import type { IdentityProviderInstance } from 'samlify';
import { validateXML } from 'xmllint-wasm';
import { z } from 'zod';
import { refusal } from '../../../platform';

const MAX_REQUEST_BYTES = 64 * 1024;

const unreadable = refusal({
  status: 400,
  code: 'saml_request_invalid',
  wording: 'identity:sso.unreadable-request',
});

/** What we rely on: a version 2.0 AuthnRequest with a well-formed ID, that begins with its Issuer. */
const REQUEST_SCHEMA = `<schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="urn:oasis:names:tc:SAML:2.0:protocol">
  <element name="AuthnRequest">
    <complexType>
      <sequence>
        <any namespace="urn:oasis:names:tc:SAML:2.0:assertion" processContents="skip"/>
        <any minOccurs="0" maxOccurs="unbounded" processContents="skip"/>
      </sequence>
      <attribute name="ID" type="ID" use="required"/>
      <attribute name="Version" type="string" fixed="2.0" use="required"/>
      <attribute name="IssueInstant" type="dateTime" use="required"/>
      <anyAttribute processContents="skip"/>
    </complexType>
  </element>
</schema>`;

setSchemaValidator({
  async validate(xml) {
    if (xml.includes('<!DOCTYPE')) throw new Error('A SAML message has no document type');
    const { valid, rawOutput } = await validateXML({
      xml: { fileName: 'request.xml', contents: xml },
      schema: REQUEST_SCHEMA,
    });
    if (!valid) throw new Error(rawOutput);
  },
});

const extracted = z.object({
  issuer: z.string().trim(),
  request: z.object({ id: z.string(), assertionConsumerServiceUrl: z.string().nullish() }),
});

export interface SamlRequest {
  id: string;
  issuer: string;
  replyUrl?: string;
}

/** The redirect binding deflates the XML, and the POST binding doesn't. */
function xmlOf(encoded: string): Buffer {
  // An unescaped `+` arrives as a space.
  const bytes = Buffer.from(encoded.replaceAll(' ', '+'), 'base64');
  try {
    return inflateRawSync(bytes, { maxOutputLength: MAX_REQUEST_BYTES });
  } catch {
    return bytes;
  }
}

/** A request needs no signature, since its answer goes only to an address that the operator registered. */
export async function readRequest(
  provider: IdentityProviderInstance,
  encoded: string,
): Promise<SamlRequest> {
  try {
    const { extract } = await provider.parseLoginRequest(
      ServiceProvider({ entityID: 'any' }),
      'post',
      {
        body: { SAMLRequest: xmlOf(encoded).toString('base64') },
      },
    );
    const { issuer, request } = extracted.parse(extract);
    return { issuer, id: request.id, replyUrl: request.assertionConsumerServiceUrl ?? undefined };
  } catch {
    throw unreadable();
  }
}
