package io.pdfworks.converters.writing.word;

import io.pdfworks.converters.ooxml.Hyperlinks;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Run;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRelation;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTBookmark;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTHyperlink;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTP;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTR;

/** Hyperlinks, and the bookmarks that stand in for the pages that they lead to. */
final class Links {
  private final Set<Integer> pages = new HashSet<>();
  private final Set<Integer> targets = new HashSet<>();
  private final NavigableSet<Integer> missing = new TreeSet<>();

  Links(List<Block> blocks) {
    for (Block block : blocks) {
      for (Block.Part part : block.parts()) {
        pages.addAll(part.pages());
        for (Paragraph paragraph : part.element().paragraphs()) {
          for (Run run : paragraph.runs()) {
            if (run.link() instanceof Link.ToPage page) {
              targets.add(page.number());
            }
          }
        }
      }
    }
  }

  /** A new run, inside a hyperlink if it has somewhere to lead. */
  CTR startRun(XWPFParagraph paragraph, @Nullable Link link) {
    CTP xml = paragraph.getCTP();
    if (link instanceof Link.ToPage page && !pages.contains(page.number())) {
      missing.add(page.number());
    } else if (link instanceof Link.ToPage page) {
      CTHyperlink hyperlink = xml.addNewHyperlink();
      hyperlink.setAnchor(nameOf(page.number()));
      return runIn(hyperlink);
    } else if (link instanceof Link.ToAddress address) {
      CTHyperlink hyperlink = xml.addNewHyperlink();
      hyperlink.setId(
          paragraph
              .getPart()
              .getPackagePart()
              .addExternalRelationship(
                  Hyperlinks.uriOf(address).toString(), XWPFRelation.HYPERLINK.getRelation())
              .getId());
      return runIn(hyperlink);
    }
    return xml.addNewR();
  }

  /** Marks where these pages begin. */
  void anchor(XWPFParagraph paragraph, List<Integer> begun) {
    for (int page : begun) {
      if (targets.remove(page)) {
        CTBookmark start = paragraph.getCTP().addNewBookmarkStart();
        start.setId(BigInteger.valueOf(page));
        start.setName(nameOf(page));
        paragraph.getCTP().addNewBookmarkEnd().setId(BigInteger.valueOf(page));
      }
    }
  }

  void warn(Consumer<Warning> warnings) {
    Hyperlinks.warnOfMissing(missing, warnings);
  }

  private static CTR runIn(CTHyperlink hyperlink) {
    CTR run = hyperlink.addNewR();
    run.addNewRPr().addNewRStyle().setVal(StyleSheet.LINK);
    return run;
  }

  /** Word keeps a name that starts so out of its lists. */
  private static String nameOf(int page) {
    return "_Page" + page;
  }
}
