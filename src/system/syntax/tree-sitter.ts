// eslint-disable-next-line @typescript-eslint/no-require-imports -- its ES module cannot start inside a CommonJS bundle
export const treeSitter = require('web-tree-sitter') as typeof import('web-tree-sitter');
