import * as Graffiti from 'aphelion-graffiti/windows';
import 'aphelion-graffiti/windows.css';
import { useBackend } from '../backend';
import { Window } from '../layouts';

export function GraffitiEditor() {
  const { act, data } = useBackend<Graffiti.GraffitiEditorData>();
  return (
    <Window {...Graffiti.graffitiEditorSize(data)}>
      <Window.Content>
        <Graffiti.GraffitiEditor data={data} act={act} />
      </Window.Content>
    </Window>
  );
}
