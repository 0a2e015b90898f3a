import * as Graffiti from 'aphelion-graffiti/windows';
import 'aphelion-graffiti/windows.css';
import { useBackend } from '../backend';
import { Window } from '../layouts';

export function GraffitiAdminPanel() {
  const { act, data } = useBackend<Graffiti.GraffitiAdminData>();
  return (
    <Window title="Graffiti Manager" width={900} height={700}>
      <Window.Content>
        <Graffiti.GraffitiAdminPanel data={data} act={act} />
      </Window.Content>
    </Window>
  );
}
