export { localImport } from './local-import';
export { overview } from './overview';
