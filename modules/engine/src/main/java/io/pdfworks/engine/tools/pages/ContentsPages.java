package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.stamp.Conformance;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Lettering;
import io.pdfworks.engine.stamp.Palette;
import io.pdfworks.engine.structure.Destinations;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** The pages at the front of a merged file that list its files, each a link to where it starts. */
final class ContentsPages {
  private static final Size A4 = new Size(Paper.A4.width(), Paper.A4.height());

  /** From a paperback to A3. A first page outside that, such as a photograph, is no model. */
  private static final double SHORTEST_SIDE = 280;

  private static final double LONGEST_SIDE = 1250;

  private static final double MARGIN_SHARE = 0.12;
  private static final double TITLE_HEIGHT = 44;

  private final Workbench bench;
  private final List<Entry> entries = new ArrayList<>();
  private final Size size;
  private final double margin;
  private final int linesOnPage;

  /** The position of its first page counts from 0, without the contents. */
  private record Entry(Document document, int position) {}

  /** The pages are those that will follow the contents. */
  ContentsPages(Workbench bench, List<Pick> pages) {
    this.bench = bench;
    Set<Document> listed = new HashSet<>();
    Size first = A4;
    for (int position = 0; position < pages.size(); position++) {
      if (pages.get(position) instanceof Pick.Page page && listed.add(page.document())) {
        first = entries.isEmpty() ? Size.of(page.document().pages().get(page.index())) : first;
        entries.add(new Entry(page.document(), position));
      }
    }
    boolean isPaper =
        Math.min(first.width(), first.height()) >= SHORTEST_SIDE
            && Math.max(first.width(), first.height()) <= LONGEST_SIDE;
    size = isPaper ? first : A4;
    margin = MARGIN_SHARE * Math.min(size.width(), size.height());
    linesOnPage = (int) ((size.height() - 2 * margin - TITLE_HEIGHT) / ContentsLines.PITCH);
  }

  int count() {
    return (entries.size() + linesOnPage - 1) / linesOnPage;
  }

  /** The output starts with {@link #count} blank pages. */
  void fill(Output output, String title, String titleParam) {
    Palette palette =
        new Conformance(output, entries.get(0).document(), bench.warnings()).palette();
    ContentsLines lines =
        new ContentsLines(new Lettering(new Typesetter(bench.host()), palette), size, margin);
    ContentsTags tags = new ContentsTags(output.catalog());
    for (int index = 0; index < count(); index++) {
      Output.Page page = output.pages().get(index);
      List<Drawing> parts = new ArrayList<>();
      List<COSObject> links = new ArrayList<>();
      tags.startPage(page);
      double top = size.height() - margin;
      if (index == 0 && !title.isBlank()) {
        parts.add(tags.heading(lines.title(title, titleParam, top, TITLE_HEIGHT)));
        top -= TITLE_HEIGHT;
      }
      for (Entry entry : entriesOn(index)) {
        bench.progress().checkpoint();
        top -= ContentsLines.PITCH;
        int target = count() + entry.position();
        ContentsLines.Line line = lines.line(entry.document().file().input(), target + 1, top);
        COSObject link = link(line.fullName(), top, output.pages().get(target));
        parts.add(tags.entry(line, link));
        links.add(link);
      }
      paint(page.dictionary(), parts.stream().reduce(Drawing::under).orElseThrow());
      page.dictionary().setItem(COSName.ANNOTS, Cos.array(links));
    }
    tags.finish();
    openAtContents(output.catalog());
  }

  private List<Entry> entriesOn(int page) {
    return entries.subList(page * linesOnPage, Math.min(entries.size(), (page + 1) * linesOnPage));
  }

  private COSObject link(String name, double bottom, Output.Page target) {
    final int printable = 4;
    COSDictionary link = Cos.ofType(COSName.ANNOT);
    link.setName(COSName.SUBTYPE, "Link");
    link.setItem(
        COSName.RECT,
        Decimal.array(margin, bottom, size.width() - margin, bottom + ContentsLines.PITCH));
    link.setItem(COSName.BORDER, Decimal.array(0, 0, 0));
    link.setInt(COSName.F, printable);
    link.setItem(COSName.CONTENTS, Text.toString(name));
    link.setItem(COSName.DEST, Cos.array(List.of(target.reference(), Cos.name("Fit"))));
    return new COSObject(link);
  }

  private void paint(COSDictionary page, Drawing drawing) {
    List.of(COSName.CROP_BOX, COSName.ROTATE, COSName.USER_UNIT).forEach(page::removeItem);
    page.setItem(COSName.MEDIA_BOX, Decimal.array(0, 0, size.width(), size.height()));
    page.setItem(COSName.RESOURCES, drawing.resources());
    page.setItem(COSName.CONTENTS, drawing.toContent().toObject());
  }

  /** Many files ask to be opened at their own first page, which would now skip the contents. */
  private static void openAtContents(COSDictionary catalog) {
    if (!(catalog.getDictionaryObject(COSName.OPEN_ACTION) instanceof COSDictionary action)
        || (Cos.is(action, COSName.S, Destinations.GO_TO) && !action.containsKey(COSName.NEXT))) {
      catalog.removeItem(COSName.OPEN_ACTION);
    }
  }
}
