/** Preloaded by the component tests: a DOM like the one tgui's own tests get, with no 2D context. */
import { afterEach } from 'bun:test';
import { GlobalRegistrator } from '@happy-dom/global-registrator';

GlobalRegistrator.register();
// Testing Library binds to the document as it loads.
const { cleanup } = await import('@testing-library/react');
afterEach(cleanup);
