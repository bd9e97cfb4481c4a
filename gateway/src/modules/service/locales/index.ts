export { default as 'en-US' } from './en-US';
export { default as 'zh-CN' } from './zh-CN';
