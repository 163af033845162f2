import * as vscode from 'vscode';

/** A tree item as plain data. */
export type Item = Pick<vscode.TreeItem, keyof vscode.TreeItem>;

/** One row of a tree view. A command in its menu is handed the row. */
export interface Row {
  /** The item needs an id that lasts, so that the row stays open or selected through a refresh. */
  readonly item: Item;
  readonly children?: () => readonly Row[] | Promise<readonly Row[]>;
}

/** A tree view that shows whatever rows it was last given, and asks for them when it comes into sight. */
export class RowTree implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly view: vscode.TreeView<Row>;
  private rows: readonly Row[] = [];
  private contentKey: string | undefined;
  private isLoading = false;
  private readonly parents = new WeakMap<Row, Row>();
  /** By id, the rows that the reader has opened or closed. */
  private readonly opened = new Map<string | undefined, boolean>();
  private selected: string | undefined;
  private fill: (() => Promise<void>) | undefined;

  constructor(id: string) {
    this.view = vscode.window.createTreeView(id, { treeDataProvider: this });
    this.view.onDidChangeVisibility(() => void this.fill?.());
    this.view.onDidExpandElement(({ element }) => this.opened.set(element.item.id, true));
    this.view.onDidCollapseElement(({ element }) => this.opened.set(element.item.id, false));
  }

  /** `fill` must call `show` if the rows are wanted. */
  fillWith(fill: () => Promise<void>): void {
    this.fill = fill;
  }

  get isWanted(): boolean {
    return this.view.visible || this.isLoading;
  }

  /** Redrawing closes a tooltip and sets the view's progress bar going, so the rows are redrawn only for a new `contentKey`. */
  show(rows: readonly Row[], contentKey: string): void {
    if (contentKey === this.contentKey) return;
    this.contentKey = contentKey;
    this.rows = rows;
    if (!this.isLoading) this.changed.fire(undefined);
  }

  /** Scrolls to the innermost row that is on the way, if that is another than last time. It opens no row. */
  async select(isOnWay: (row: Row) => boolean): Promise<void> {
    let row = this.rows.find(isOnWay);
    while (row && (this.opened.get(row.item.id) ?? row.item.collapsibleState === openState(true))) {
      const child = (await row.children?.())?.find(isOnWay);
      if (!child) break;
      this.parents.set(child, row);
      row = child;
    }
    if (!row || row.item.id === this.selected || !this.view.visible) return;
    this.selected = row.item.id;
    await this.view.reveal(row, { select: true, focus: false });
  }

  /** A parent is known only for the rows that `select` passes, which are all that the editor asks about. */
  getParent(row: Row): Row | undefined {
    return this.parents.get(row);
  }

  getTreeItem(row: Row): vscode.TreeItem {
    return row.item;
  }

  async getChildren(row?: Row): Promise<Row[]> {
    // The editor can miss a change that is announced while it loads the tree, so the first load waits for rows.
    if (!row && this.contentKey === undefined) {
      this.isLoading = true;
      await this.fill?.();
      this.isLoading = false;
    }
    return [...(row ? ((await row.children?.()) ?? []) : this.rows)];
  }

  dispose(): void {
    this.view.dispose();
    this.changed.dispose();
  }
}

export function openState(isOpen: boolean): vscode.TreeItemCollapsibleState {
  return isOpen ? vscode.TreeItemCollapsibleState.Expanded : vscode.TreeItemCollapsibleState.Collapsed;
}

/** The command that a click on a row runs, by its id without `peruse.`. */
export function rowCommand(name: string, ...args: unknown[]): vscode.Command {
  return { title: '', command: `peruse.${name}`, arguments: args };
}
