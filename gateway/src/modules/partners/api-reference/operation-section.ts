import type { Language } from '@portal/shared-contracts/i18n';
import { html, translate } from '../../../platform';
import type { Html } from '../../../platform';
import { keyAccessOf } from './description';
import type { DescribedOperation } from './description';
import { fieldOf, fieldsOf } from './fields';
import type { Field } from './fields';

function callerOf(operation: DescribedOperation) {
  const schemes = operation.security.flatMap(Object.keys);
  const keyAccess = keyAccessOf(operation);
  if (keyAccess) return keyAccess === 'read' ? 'any-key' : 'write-key';
  if (schemes.length === 0) return 'anyone';
  if (schemes.includes('deviceToken')) return 'device';
  return schemes.includes('serviceToken') ? 'operator' : 'user';
}

function fieldList(title: string, fields: Field[], requiredLabel?: string): Html | false {
  const entries = fields.map(
    ({ name, type, isRequired, description }) =>
      html`<div>
        <dt>
          <code>${name}</code>
          ${isRequired && requiredLabel && html`<small>${requiredLabel}</small>`}
        </dt>
        <dd lang="en">${type}${description && html`<br /><small>${description}</small>`}</dd>
      </div>`,
  );
  return (
    fields.length > 0 &&
    html`<h2>${title}</h2>
      <dl>${entries}</dl>`
  );
}

export function operationSection(operation: DescribedOperation, language: Language): Html {
  const { method, path, summary, parameters, requestBody, responses } = operation;
  const required = translate('partners:api.required', language);
  const given = parameters.map(({ name, schema, description, ...parameter }) =>
    fieldOf(name, { description, ...schema }, parameter.required),
  );
  const bodies = Object.entries(requestBody?.content ?? {}).map(([type, { schema }]) =>
    fieldList(translate('partners:api.body', language, { type }), fieldsOf(schema), required),
  );
  const replies = Object.entries(responses[200].content).map(([type, { schema }]) => {
    const result = schema.properties?.ret;
    return result
      ? fieldList(translate('partners:api.result', language), fieldsOf(result))
      : html`<p>${translate('partners:api.document', language, { type })}</p>`;
  });

  return html`<details>
    <summary><strong lang="en">${summary}</strong><br /><code>${method} ${path}</code></summary>
    <p>${translate(`partners:api.caller.${callerOf(operation)}`, language)}</p>
    ${fieldList(translate('partners:api.parameters', language), given, required)} ${bodies}
    ${replies}
  </details>`;
}
