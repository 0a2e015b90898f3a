/** The practice station's page. */
import { createRoot } from 'react-dom/client';
import { setupGlobalEvents } from 'tgui-core/events';
import { Dialogs } from './Dialogs.js';
import { join } from './round/state.js';
import { Sidebar } from './sidebar/Sidebar.js';
import { installByond } from './tgui/byond.js';
import { Desktop } from './tgui/Desktop.js';
import { Stage } from './view/Stage.js';

installByond();
setupGlobalEvents();
join();
createRoot(document.getElementById('root') as HTMLElement).render(
  <>
    <Stage />
    <Sidebar />
    <Desktop />
    <Dialogs />
  </>,
);
