import type { Preferences } from '@portal/shared-contracts/host';
import type { ThemeConfig } from 'antd/es/config-provider';
import darkAlgorithm from 'antd/es/theme/themes/dark';
import { PALETTES } from './palette';

/** antd's dark theme dims the colours that it is given, which would set it apart from our own CSS. */
const keepPalette: typeof darkAlgorithm = (seed, derived = darkAlgorithm(seed)) => {
  const { colorPrimary, colorLink, colorError, colorSuccess, colorWarning, colorInfo } = seed;
  return { ...derived, colorPrimary, colorLink, colorError, colorSuccess, colorWarning, colorInfo };
};

function themeOf(mode: Preferences['theme']): ThemeConfig {
  const color = PALETTES[mode];
  return {
    algorithm: mode === 'dark' ? [darkAlgorithm, keepPalette] : undefined,
    // With one key, all React roots share one set of style elements.
    cssVar: { key: `kestrel-${mode}` },
    hashed: false,
    token: {
      colorPrimary: color.brand,
      colorPrimaryBg: color['brand-soft'],
      colorPrimaryBgHover: color['brand-soft'],
      colorPrimaryBorder: color.brand,
      colorLink: color.brand,
      colorSuccess: color.good,
      colorSuccessBg: color['good-soft'],
      colorWarning: color.warn,
      colorWarningBg: color['warn-soft'],
      colorError: color.bad,
      colorErrorBg: color['bad-soft'],
      colorInfo: color.info,
      colorInfoBg: color['info-soft'],
      colorText: color.text,
      colorTextSecondary: color.muted,
      colorTextTertiary: color.muted,
      colorTextPlaceholder: color.muted,
      colorBorder: color['border-strong'],
      colorBorderSecondary: color.border,
      colorBgLayout: color.canvas,
      colorBgContainer: color.surface,
      colorBgElevated: mode === 'dark' ? color.sunken : color.surface,
      controlOutline: color['brand-soft'],
      motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
      fontFamily: 'var(--font)',
      borderRadius: 8,
      controlHeight: 36,
      controlHeightLG: 44,
    },
    components: {
      Alert: {
        colorErrorBorder: 'transparent',
        colorWarningBorder: 'transparent',
        colorInfoBorder: 'transparent',
        colorSuccessBorder: 'transparent',
      },
      Button: {
        primaryColor: color['on-brand'],
        dangerColor: color['on-brand'],
        primaryShadow: 'none',
        defaultShadow: 'none',
        dangerShadow: 'none',
        fontWeight: 500,
      },
      Checkbox: { colorWhite: color['on-brand'] },
      Input: { colorTextDisabled: color.muted },
      Form: { itemMarginBottom: 20, verticalLabelPadding: '0 0 4px' },
    },
  };
}

export const ANTD_THEMES = { light: themeOf('light'), dark: themeOf('dark') };
