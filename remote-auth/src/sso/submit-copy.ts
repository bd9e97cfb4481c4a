/**
 * Posts the fields of the document's form from a form of our own. The document itself is never
 * shown or run, so it needs no inline script and can bring none.
 */
export function submitCopyOf(markup: string): void {
  const source = new DOMParser().parseFromString(markup, 'text/html').querySelector('form');
  const action = source?.getAttribute('action');
  if (!source || !action) throw new Error('The sign-on document has no form');

  const form = Object.assign(document.createElement('form'), {
    method: 'post',
    action,
    hidden: true,
  });
  for (const { name, value } of source.querySelectorAll('input'))
    form.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
  document.body.append(form);
  form.submit();
}
