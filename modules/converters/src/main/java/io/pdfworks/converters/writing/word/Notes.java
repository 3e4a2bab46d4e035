package io.pdfworks.converters.writing.word;

import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Paragraph;
import java.util.List;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFFootnote;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTFtnEdn;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTFtnEdnRef;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTP;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTR;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STFtnEdn;

/** Word's own footnotes, which move with their references. */
final class Notes {
  private final XWPFDocument file;
  private int count;

  Notes(XWPFDocument file) {
    this.file = file;
  }

  /**
   * Word counts from 1. An excerpt's notes, which start further on, stay text with their numbers.
   */
  static boolean canCount(List<Block> blocks) {
    return blocks.stream()
        .filter(block -> block.is(Paragraph.Role.FOOTNOTE))
        .map(block -> ((Paragraph) block.first()).marker())
        .filter(mark -> mark.matches("\\d+"))
        .findFirst()
        .map("1"::equals)
        .orElse(true);
  }

  /**
   * Adds a reference, and gives the paragraph for the note's text. Word numbers the notes where
   * that gives the printed mark. Any other, such as a star, is kept as it is.
   */
  XWPFParagraph refer(XWPFParagraph from, String mark) {
    if (file.getFootnotes().isEmpty()) {
      addSeparator(STFtnEdn.SEPARATOR).addNewSeparator();
      addSeparator(STFtnEdn.CONTINUATION_SEPARATOR).addNewContinuationSeparator();
    }
    XWPFFootnote note = file.createFootnote();
    boolean isCounted = mark.equals(Integer.toString(count + 1));
    CTR reference = markIn(from);
    CTFtnEdnRef link = reference.addNewFootnoteReference();
    link.setId(note.getId());
    XWPFParagraph text = note.addNewParagraph(CTP.Factory.newInstance());
    CTR head = markIn(text);
    if (isCounted) {
      count++;
      head.addNewFootnoteRef();
    } else {
      link.setCustomMarkFollows(true);
      Runs.append(reference, mark);
      Runs.append(head, mark);
    }
    Runs.append(text.getCTP().addNewR(), " ");
    return text;
  }

  /** The line above the notes is a note itself. */
  private CTR addSeparator(STFtnEdn.Enum kind) {
    CTFtnEdn line = file.createFootnote().getCTFtnEdn();
    line.setType(kind);
    return line.addNewP().addNewR();
  }

  private static CTR markIn(XWPFParagraph paragraph) {
    CTR run = paragraph.getCTP().addNewR();
    run.addNewRPr().addNewRStyle().setVal(StyleSheet.NOTE_MARK);
    return run;
  }
}
