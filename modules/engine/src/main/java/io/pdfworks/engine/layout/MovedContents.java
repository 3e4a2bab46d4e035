package io.pdfworks.engine.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.structure.PageContent;
import io.pdfworks.engine.write.Output;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Moves what is on a page that stays its own sheet, by a transformation before its content. */
final class MovedContents {
  private final Moves moves;
  private final MovedPatterns patterns = new MovedPatterns();

  /** Pages of one size share the streams that stand round their content. */
  private final Map<String, COSObject> wrappers = new HashMap<>();

  MovedContents(Moves moves) {
    this.moves = moves;
  }

  void move(Output.Page placed, Move move) {
    COSDictionary page = placed.dictionary();
    Cos.setArray(page, COSName.ANNOTS, moves.add(placed, move));
    Cos.setArray(page, Measures.VIEWPORTS, Measures.viewports(page, move));
    wrapContent(page, move);
    COSBase resources = page.getItem(COSName.RESOURCES);
    if (resources != null) {
      page.setItem(COSName.RESOURCES, patterns.in(resources, move.matrix()));
    }
  }

  /** The clip keeps hidden what lay outside the old page. */
  private void wrapContent(COSDictionary page, Move move) {
    List<COSBase> streams = Cos.items(page.getItem(COSName.CONTENTS));
    if (streams.isEmpty()) {
      return;
    }
    Fence fence = Fence.around(PageContent.bytes(page));
    String clip = Boxes.path(move.shown()) + "W n ";
    String opening = "q " + clip + Boxes.concatenation(move.matrix()) + (move.tilts() ? clip : "");
    streams.add(0, stream(opening + "\n" + fence.before()));
    streams.add(stream(fence.after() + "Q\n"));
    page.setItem(COSName.CONTENTS, Cos.array(streams));
  }

  private COSObject stream(String operators) {
    return wrappers.computeIfAbsent(
        operators, _ -> new NewStream(operators.getBytes(ISO_8859_1)).toObject());
  }
}
