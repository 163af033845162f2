// code-server has loaded the clock already. Desktop VS Code cannot preload a script.
require('./clock.cjs');
const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
const vscode = require('vscode');

const REQUESTS = {
  async awaitActivation(id) {
    const extension = vscode.extensions.getExtension(id);
    if (!extension) throw new Error(`The editor did not load ${id}.`);
    while (!extension.isActive) await sleep(25);
    // A failed activation also counts as active. Asking again gives its error.
    await extension.activate();
  },
  async addFolder(path) {
    const { workspaceFolders, updateWorkspaceFolders } = vscode.workspace;
    if (!updateWorkspaceFolders(workspaceFolders.length, 0, { uri: vscode.Uri.file(path) }))
      throw new Error(`The editor did not add ${path}.`);
  },
  async updateSettings(changes) {
    for (const [key, ...value] of changes) {
      await vscode.workspace.getConfiguration().update(key, value[0], vscode.ConfigurationTarget.Global);
    }
  },
};

exports.activate = ({ subscriptions }) => {
  const timer = setInterval(answer, 50, process.env.PERUSE_COMPANION);
  subscriptions.push({ dispose: () => clearInterval(timer) });
};

async function answer(folder) {
  if (!fs.existsSync(`${folder}/request`)) return;
  const { name, argument } = JSON.parse(fs.readFileSync(`${folder}/request`, 'utf8'));
  fs.rmSync(`${folder}/request`);
  const failure = await REQUESTS[name](argument).catch((error) => String(error.stack ?? error));
  fs.writeFileSync(`${folder}/reply.next`, failure ?? '');
  fs.renameSync(`${folder}/reply.next`, `${folder}/reply`);
}
