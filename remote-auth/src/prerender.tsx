import type { PrerenderedPage } from '@portal/shared-contracts/host';
import { accountLinks, shellLinks } from '@portal/shared-contracts/routes';
import { prerender } from '@portal/shared-ui/prerender';
import { locales } from './locales';
import { LoadingNotice } from './login/LoadingNotice';
import { LoginPage } from './login/LoginPage';

const path = shellLinks.login();

function withoutScripts(html: string): string {
  return (
    html
      // Such a form sends nothing anywhere. It closes the dialog around the page, which the host sees.
      .replace('<form ', '<form method="dialog" ')
      // The browser holds back an incomplete form, which would otherwise be sent half typed.
      .replace(' noValidate=""', '')
      .replaceAll(' aria-required="true"', ' required')
      // This link carries where the visitor was going, which only the scripts know.
      .replace(`href="${accountLinks.companyLogin(path)}"`, 'role="link"')
      // The host repeats a click on what has the focus, and Safari focuses no button without this.
      .replaceAll('<button type="button"', '<button tabindex="0" type="button"')
  );
}

/** The build runs this, and a release puts the result into the HTML of visitors who aren't signed in. */
export default async function prerenderSignIn(): Promise<PrerenderedPage> {
  const page = (
    <>
      <LoginPage />
      <LoadingNotice />
    </>
  );
  const { html, css } = await prerender({ path, page, locales });
  return {
    html: { 'en-US': withoutScripts(html['en-US']), 'zh-CN': withoutScripts(html['zh-CN']) },
    css,
  };
}
