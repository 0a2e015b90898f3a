import type { EditorFields, LayerInfo, SessionUpdate } from '../generated/wire.js';
import type { Act, Versioned } from '../ui/index.js';
import { type Point, Workspace } from '../workspace.js';
import { BrushColor } from './BrushColor.js';
import { LayerRenderer } from './LayerRenderer.js';
import { ToolController, type ToolOwner } from './ToolController.js';
import { WorkspaceClient } from './WorkspaceClient.js';

/** What the server sends the window of any kind of editor. */
export type EditorData = Versioned & SessionUpdate & EditorFields;

/** Milliseconds between the acts that keep a tool's sound going. */
const SOUND_INTERVAL_MS = 1000;

export const FETCHING = 'Fetching the picture…';

/**
 * The state of one open editor, kept outside React, and the commands that all editors share.
 * Components read it as they render, and subscribe to its signals with `useSignal`.
 */
export abstract class EditorController implements ToolOwner {
  readonly client: WorkspaceClient;
  readonly brush: BrushColor;
  readonly tools = new ToolController(this);
  readonly layerRenderer: LayerRenderer;
  /** Whether the server reports which acts it has received, so that lost ones can be resent. */
  serverAcknowledges = false;
  private selectedId: string | undefined;
  /** Layers added here and selected then. A late `focusLayer` must not select them again. */
  private newLayerIds = new Set<string>();
  private lastSoundAt = Number.NEGATIVE_INFINITY;

  constructor(
    /** Sends an act past the workspace, unnumbered. Only for acts that the glue itself answers. */
    readonly sendToGame: Act,
    patches: boolean,
  ) {
    this.client = new WorkspaceClient(new Workspace(null, { patches }), sendToGame);
    this.brush = new BrushColor(this.client);
    this.layerRenderer = new LayerRenderer(this.client, this.tools);
  }

  abstract pickColor(point: Point): void;

  /** Asks the server for the tool's sound. Called about once a second while the player paints. */
  protected abstract requestSound(point: Point, erasing: boolean): void;

  onPaint(point: Point, erasing: boolean): void {
    const now = performance.now();
    if (now - this.lastSoundAt < SOUND_INTERVAL_MS) return;
    this.lastSoundAt = now;
    this.requestSound(point, erasing);
  }

  /** The selected layer, or the bottom layer while the selected one does not exist. */
  get layer(): LayerInfo {
    const { layers } = this.client.state;
    return layers.find(({ id }) => id === this.selectedId) ?? layers[0];
  }

  receive(data: EditorData): void {
    const { client } = this;
    const before = client.state.layers;
    client.receive(data);
    if (this.newLayerIds.size > 0) this.followLayerIds(before);
    const color = data.editorPatch?.brush ?? data.editorData?.serverSelectedColor;
    if (color) this.brush.report(color);
    if (data.focusLayer && !this.newLayerIds.delete(data.focusLayer))
      this.selectLayer(data.focusLayer);
    this.serverAcknowledges = Boolean(data.editorPatch);
    const isClosing = Boolean(data.editorPatch?.ending);
    if (isClosing === client.isClosing) return;
    // The server is waiting for this window's last edits. `sentAll` tells it that none will follow.
    if (isClosing) {
      this.tools.commit();
      client.send('sentAll');
    }
    client.isClosing = isClosing;
    client.flush(isClosing);
  }

  /** The workspace guesses a new layer's id. This follows the layer if the server chose another. */
  private followLayerIds(before: LayerInfo[]): void {
    const { layers } = this.client.state;
    if (layers.length !== before.length) return;
    const serverId = (id: string) =>
      (this.newLayerIds.has(id) && layers[before.findIndex((layer) => layer.id === id)]?.id) || id;
    const { gesture } = this.tools;
    if (gesture) gesture.layer = serverId(gesture.layer);
    this.selectedId &&= serverId(this.selectedId);
    this.newLayerIds = new Set([...this.newLayerIds].map(serverId));
    this.client.changed.emit();
  }

  /** Why nothing can be drawn just now, if so. */
  get blockedReason(): string | undefined {
    if (this.client.isClosing) return 'Closing…';
    return this.client.isReady ? undefined : FETCHING;
  }

  /** Commits and sends everything at once, because the window may be about to close. */
  sendEverything(): void {
    this.tools.commit();
    this.brush.commit();
    this.client.flush(true);
  }

  /** Frees the workspace. Floating paint is dropped, as the window may be another editor's by now. */
  dispose(): void {
    this.client.flush(true);
    this.client.dispose();
  }

  /** Commits a mixed colour and floating paint, then sends an act. False if the act was not sent. */
  commitAndSend(action: string, params?: object): boolean {
    this.brush.commit();
    return this.tools.commit() && this.client.send(action, params);
  }

  selectLayer(id: string): void {
    if (id === this.layer.id || !this.tools.commit()) return;
    this.selectedId = id;
    this.client.changed.emit();
  }

  /** Sends an act that makes a layer, and selects the new layer. */
  addLayer(action: string, params?: object): void {
    const before = this.client.state.layers.map(({ id }) => id);
    this.commitAndSend(action, params);
    const layer = this.client.state.layers.find(({ id }) => !before.includes(id));
    if (!layer) return;
    this.newLayerIds.add(layer.id);
    this.selectLayer(layer.id);
  }

  /** Sends an act that removes the selected layer, and selects its neighbour. */
  removeLayer(action: string): void {
    const { layers } = this.client.state;
    const at = layers.indexOf(this.layer);
    const neighbour = layers[at - 1] ?? layers[at + 1];
    if (this.commitAndSend(action, { id: this.layer.id })) this.selectLayer(neighbour.id);
  }

  stepHistory(command: 'undo' | 'redo'): void {
    this.tools.discard();
    if (this.client.state[command]) this.client.send('spriteEditorCommand', { command, count: 1 });
  }
}
