import { useId, useState } from 'react';
import { useUndoKeys } from '../controls/useUndoKeys';
import { Reader } from '../viewer/Reader';
import { Footer } from './bar/Footer';
import { ModeBar } from './bar/ModeBar';
import { Thumbnails } from './bar/Thumbnails';
import { ToolBar } from './bar/ToolBar';
import { EditedLeaf } from './page/EditedLeaf';
import { ItemLayer } from './page/ItemLayer';
import { Found } from './search/Found';
import { SearchBar } from './search/SearchBar';
import { useFinder } from './search/useFinder';
import { useEditor } from './useEditor';
import { useEditorKeys } from './useEditorKeys';

const hasRoomForThumbnails = () => matchMedia('(width >= 80rem)').matches;

export function EditorPages() {
  const keysId = useId();
  const { reading, undo, redo } = useEditor();
  const [thumbnails, setThumbnails] = useState(
    () => reading.steps.count > 1 && hasRoomForThumbnails(),
  );
  const finder = useFinder();
  const { cursor, surface } = useEditorKeys();
  useUndoKeys(undo, redo);

  return (
    <Reader
      reading={reading}
      className="h-[max(100svh-6.5rem,28rem)] lg:h-full"
      tools={<ModeBar {...{ thumbnails, setThumbnails, finder }} />}
      bars={
        <>
          <ToolBar onReplace={finder.open} />
          {finder.isOpen && <SearchBar finder={finder} />}
        </>
      }
      aside={thumbnails && <Thumbnails />}
      // Or a screen reader would keep the arrow keys for itself.
      surface={{ ...surface, role: 'application', 'aria-describedby': keysId }}
      footer={<Footer keysId={keysId} />}
      Leaf={EditedLeaf}
      overlay={(sheet) => (
        <>
          <Found {...{ sheet, finder }} />
          <ItemLayer sheet={sheet} cursor={cursor?.page === sheet.page ? cursor : undefined} />
        </>
      )}
    />
  );
}
