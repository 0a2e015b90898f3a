import * as Graffiti from 'aphelion-graffiti/windows';
import 'aphelion-graffiti/windows.css';
import { useBackend } from '../backend';
import { Window } from '../layouts';

export function CustomSpriteMirror() {
  const { act, data } = useBackend<Graffiti.CustomSpriteMirrorData>();
  return (
    <Window {...Graffiti.customSpriteMirrorSize(data)}>
      <Window.Content>
        <Graffiti.CustomSpriteMirror data={data} act={act} />
      </Window.Content>
    </Window>
  );
}
