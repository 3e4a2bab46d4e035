package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.Tabulation;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.transcript.Entry;
import io.pdfworks.engine.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Sets what was typed into fields and free-text annotations among the page's own text. */
final class Entered {
  private static final String TICK = "☒";
  private static final Look LOOK = new Look("", 10, 0, Set.of());

  private Entered() {}

  static void addTo(List<Part> body, List<Entry> entries, View view, Progress progress) {
    List<Passage> passages = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry.kind() != Entry.Kind.MARKUP && !entry.text().isBlank()) {
        passages.add(
            passageOf(
                entry.kind() == Entry.Kind.TICK ? TICK : entry.text(), view.box(entry.box())));
      }
    }
    passages.sort(Comparator.comparingDouble(passage -> passage.box().top()));
    for (Passage passage : passages) {
      progress.checkpoint();
      if (!addToCell(passage, body) && !addBesideLabel(passage, body)) {
        Placing.insert(passage, body, false);
      }
    }
  }

  private static Passage passageOf(String text, Box box) {
    boolean isRightToLeft = Scripts.isRightToLeft(text.charAt(0));
    TextLine line =
        new TextLine(
            List.of(new Run(text, LOOK, null)),
            box,
            box.left(),
            box.right(),
            box.bottom(),
            LOOK.size(),
            0,
            0,
            TextLine.Kind.ENTERED,
            isRightToLeft);
    return new Passage(List.of(line), null);
  }

  /** A value follows its label, and a tick comes before its own. */
  private static boolean addBesideLabel(Passage entry, List<Part> body) {
    Box box = entry.box();
    boolean isTick = entry.text().equals(TICK);
    int place = -1;
    double least = Double.MAX_VALUE;
    for (int at = 0; at < body.size(); at++) {
      Box other = body.get(at).box();
      boolean isBefore = other.left() < box.left();
      double distance = -other.sharedWidth(box);
      if (other.sharedHeight(box) > 0.4 * Math.min(other.height(), box.height())
          && (isBefore || isTick)
          && distance < least) {
        least = distance;
        place = isBefore ? at + 1 : at;
      }
    }
    if (place >= 0) {
      body.add(place, entry);
    }
    return place >= 0;
  }

  /** A row is where its text is, so one that has none takes no entry. */
  private static boolean addToCell(Passage entry, List<Part> body) {
    Box box = entry.box();
    for (Part part : body) {
      if (part instanceof Tabulation table && table.box().holdsCentreOf(box)) {
        int row = rowOf(box, table);
        for (Tabulation.Cell cell : table.cells()) {
          if (row >= cell.row()
              && row < cell.row() + cell.rowSpan()
              && table.stripOf(cell).holdsCentreOf(box)) {
            cell.passages().add(entry);
            return true;
          }
        }
      }
    }
    return false;
  }

  private static int rowOf(Box box, Tabulation table) {
    int row = -1;
    double most = -box.height() / 2;
    for (Tabulation.Cell cell : table.cells()) {
      for (Passage passage : cell.passages()) {
        if (cell.rowSpan() == 1 && passage.box().sharedHeight(box) > most) {
          most = passage.box().sharedHeight(box);
          row = cell.row();
        }
      }
    }
    return row;
  }
}
