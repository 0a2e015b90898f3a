import type { EditorFields, SessionUpdate } from '../generated/wire.js';
import type { Versioned } from '../ui/Protocol.js';

/** What the server sends the window of any kind of editor. */
export type EditorData = Versioned & SessionUpdate & EditorFields;
