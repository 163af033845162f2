// Makes this process meet what Windows does and other systems do not. Each variable turns one behaviour on.
const fs = require('node:fs');

const {
  PERUSE_TEST_RENAME: code,
  PERUSE_TEST_ONEDRIVE: isOneDrive,
  PERUSE_TEST_LOCALE: locale,
} = process.env;

if (code) {
  const tried = new Set();
  const isHeld = (from) => !tried.has(from) && tried.add(from);
  const failure = () => Object.assign(new Error(code), { code });
  const [rename, renaming] = [fs.rename, fs.promises.rename];
  fs.rename = (from, to, done) => (isHeld(from) ? done(failure()) : rename(from, to, done));
  fs.promises.rename = (from, to) => (isHeld(from) ? Promise.reject(failure()) : renaming(from, to));
}

if (isOneDrive) {
  Object.assign(fs.Dirent.prototype, {
    isFile: () => false,
    isDirectory: () => false,
    isSymbolicLink: () => true,
  });
}

if (locale) {
  const { resolvedOptions } = Intl.DateTimeFormat.prototype;
  Intl.DateTimeFormat.prototype.resolvedOptions = function () {
    return { ...resolvedOptions.call(this), locale };
  };
}
