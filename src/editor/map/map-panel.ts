import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Code, CodeMap, Side } from '../../core/map/code-map';
import type { Centre, FunctionMap } from '../../core/map/function-map';
import { ifRefused, Refusal } from '../../core/refusal';
import { placeLabel } from '../../core/text/line-range';
import type { Waiting } from '../../study/files/project-index';
import type { Drawing, FromMap, Mode, Notice, Subject, ToMap } from '../../webview/map/messages';
import { logError, sentenceFor } from '../common/error-reporting';
import { withoutIcons } from '../common/escape-text';
import { withIndexingProgress } from '../common/indexing-progress';
import { pick } from '../common/prompts';
import { reveal } from '../common/reveal-lines';
import { currentSelection } from '../workspace/command-context';
import { LivePage } from '../workspace/live-page';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { functionDrawing } from './drawings';

/** Keeps one root's map up to date, and does what the reader asks of it. */
export class MapPanel implements vscode.Disposable {
  private readonly page: LivePage<ToMap, FromMap>;
  private map: CodeMap | FunctionMap | undefined;
  /** Indexing that was cancelled starts again only when the reader asks. */
  private isCancelled = false;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly studies: Studies,
    private readonly root: Root,
    private subject: Subject = { mode: 'route' },
  ) {
    this.page = new LivePage(panel, studies, root, {
      update: () => this.update(),
      receive: (message) => this.receive(message),
    });
  }

  show(change: Subject): Promise<void> {
    this.subject = { ...this.subject, ...change };
    this.isCancelled = false;
    return this.page.refresh();
  }

  dispose(): void {
    this.page.dispose();
  }

  private async update(): Promise<void> {
    const { subject } = this;
    const send = (content: { drawing?: Drawing; notice?: Notice }): void => {
      if (subject === this.subject) this.page.send({ root: this.root.id, subject, ...content });
    };
    const retry = { label: l10n.t('Try Again'), message: { type: 'switch', mode: subject.mode } } as const;
    const cancelled = { text: l10n.t('Indexing was cancelled. The map needs the index.'), button: retry };
    if (this.isCancelled) return send({ notice: cancelled });
    try {
      // Once the index is built an update is quick, and no edit should bring up a notification.
      if (this.root.study.index.isBuilt) return send(await this.draw(subject));
      send({});
      send(await withIndexingProgress((waiting) => this.draw(subject, waiting)));
    } catch (error) {
      this.map = undefined;
      this.isCancelled = error instanceof vscode.CancellationError;
      if (!this.isCancelled && !(error instanceof Refusal)) logError(error);
      send({ notice: this.isCancelled ? cancelled : { text: sentenceFor(error) } });
    }
  }

  private async draw(subject: Subject, waiting?: Waiting): Promise<{ drawing: Drawing; notice?: Notice }> {
    const { maps } = this.root.study;
    if (subject.mode === 'route') throw new Refusal('There is no route yet.');
    if (!subject.centre) throw new Refusal('Open a file, and put the cursor in a function.');
    const map = (this.map = await maps.around(subject.centre, waiting));
    // From now on the centre goes by its name, which edits do not move.
    subject.centre = map.centre.function;
    const text = l10n.t(
      'Peruse found no calls to or from this function, outside tests, examples and generated code.',
    );
    return { drawing: await functionDrawing(maps, map), notice: map.links.length > 0 ? undefined : { text } };
  }

  private async receive(message: FromMap): Promise<void> {
    switch (message.type) {
      case 'switch':
        return this.switchTo(message.mode);
      case 'open':
        return this.open(message.node, message.takeFocus);
      case 'centre':
        return this.centreOn(this.map?.nodes.find(({ id }) => id === message.node)?.function);
      case 'listOmitted':
        return this.listOmitted(message.side);
    }
  }

  /** Coming from the route goes back to the last function. With none, or once there, it takes the cursor's. */
  private async switchTo(mode: Mode): Promise<void> {
    const { centre } = this.subject;
    const goesBack = centre && (this.isCancelled || (this.subject.mode === 'route' && 'symbol' in centre));
    if (mode === 'route' || goesBack) return this.show({ mode });
    const at = await currentSelection(this.studies, this.root).catch(ifRefused);
    return this.show({ mode, centre: at ? { path: at.source.path, line: at.cursor } : centre });
  }

  private async centreOn(centre: Centre | undefined): Promise<void> {
    if (centre) await this.show({ mode: 'function', centre });
  }

  private async open(id: string, takeFocus: boolean): Promise<void> {
    const find = (): Code | undefined => this.map?.nodes.find((node) => node.id === id);
    const drawn = find();
    // Until there is a journal, nothing watches the files.
    if (drawn && (await this.root.study.sources.recheck(drawn.path))) await this.page.refresh();
    const code = find();
    if (code) await this.reveal(code, takeFocus);
    else if (drawn)
      throw new Refusal('{0} is no longer in {1}.', drawn.symbol ?? l10n.t('top level'), drawn.path);
  }

  /** The code opens in another column, so that the map stays in sight. */
  private async reveal({ path, range }: Code, takeFocus: boolean): Promise<void> {
    const { One, Two } = vscode.ViewColumn;
    const own = this.panel.viewColumn;
    const beside = vscode.window.visibleTextEditors.find(
      ({ viewColumn }) => viewColumn && viewColumn !== own,
    );
    await reveal(this.root.uriOf(path), range, {
      takeFocus,
      column: beside?.viewColumn ?? (own === One ? Two : One),
    });
  }

  private async listOmitted(side: Side): Promise<void> {
    const { map } = this;
    const omitted =
      map && 'omitted' in map && map.omitted.find((each) => each.id === map.centre.id && each.side === side);
    if (!omitted) return;
    const items = omitted.nodes.map((code) => ({
      label: withoutIcons(code.symbol ?? l10n.t('top level')),
      description: withoutIcons(placeLabel(code.path, code.range)),
      code,
    }));
    const { code } = await pick(items, l10n.t('Centre the map on…'), { matchOnDescription: true });
    await (code.function ? this.centreOn(code.function) : this.reveal(code, true));
  }
}
