package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.write.LazyObject;
import io.pdfworks.engine.write.Output;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Puts several pages on each sheet. Every page becomes a form, and the sheets take their place. */
public final class Imposer {
  private final Imposition imposition;
  private final Moves moves;
  private final Box paper;

  /** The form of a page that is there again and again is written once. */
  private final Map<Integer, COSObject> untaggedForms = new HashMap<>();

  private Imposer(Imposition imposition, Moves moves) {
    this.imposition = imposition;
    this.moves = moves;
    paper = imposition.grid().sheet().toBox();
  }

  /**
   * @param picked the pages in reading order, as the assembler gives them
   * @param indexes which page of the document each of them is
   */
  public static Output impose(
      Document document,
      Output picked,
      List<Integer> indexes,
      Imposition imposition,
      Warnings warnings,
      Progress progress) {
    Imposer imposer = new Imposer(imposition, new Moves(document, picked, warnings));
    COSDictionary tree = Cos.ofType(COSName.PAGES);
    COSObject root = new COSObject(tree);
    List<Sheet> sheets =
        IntStream.range(0, imposition.sheetsFor(indexes.size()))
            .mapToObj(_ -> new Sheet(imposer.paper, root))
            .toList();
    for (int at = 0; at < indexes.size(); at++) {
      progress.checkpoint();
      Imposition.Slot slot = imposition.slotOf(at, indexes.size());
      imposer.place(picked.pages().get(at), indexes.get(at), sheets.get(slot.sheet()), slot.cell());
    }
    tree.setItem(COSName.KIDS, Cos.array(sheets.stream().map(Sheet::reference).toList()));
    tree.setInt(COSName.COUNT, sheets.size());
    picked.catalog().setItem(COSName.PAGES, root);
    SinglePageData.drop(document, picked, warnings);
    return imposer.moves.finish(sheets.stream().map(Sheet::finish).toList());
  }

  private void place(Output.Page placed, int index, Sheet sheet, Box cell) {
    COSDictionary page = placed.dictionary();
    PageFrame frame = PageFrame.of(page);
    Matrix placing = Fit.CONTAIN.centring(Size.of(page), cell);
    Matrix matrix = frame.toDisplay().then(placing);
    COSObject form =
        page.containsKey(COSName.STRUCT_PARENTS)
            ? formOf(page)
            : untaggedForms.computeIfAbsent(index, _ -> formOf(page));
    Move move =
        new Move(
            matrix,
            Boxes.transformed(frame.visible(), matrix),
            paper,
            new Move.Nesting(sheet.reference(), form, page));
    sheet.draw(form, placing);
    if (imposition.border()) {
      sheet.drawBorder(move.shown());
    }
    sheet.append(COSName.ANNOTS, moves.add(placed, move));
    sheet.append(COSName.B, Cos.items(page.getItem(COSName.B)));
    sheet.append(Measures.VIEWPORTS, Measures.viewports(page, move));
    sheet.takeSettingsOf(page);
  }

  /** From the page as assembled, which has its new parent key and nothing of a dropped page. */
  private COSObject formOf(COSDictionary page) {
    return new LazyObject(() -> {
      COSDictionary assembled = Objects.requireNonNull(moves.assembled(page));
      NewStream form = PageForm.streamOf(assembled);
      form.setItem(COSName.STRUCT_PARENTS, assembled.getItem(COSName.STRUCT_PARENTS));
      return form;
    });
  }
}
