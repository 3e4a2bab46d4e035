package io.pdfworks.converters.writing.word;

import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFFootnote;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTFtnEdnRef;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTP;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTR;

/** Word's own footnotes, which move with their references. */
final class Notes {
  private final XWPFDocument file;
  private int count;

  Notes(XWPFDocument file) {
    this.file = file;
  }

  /**
   * Adds a reference, and gives the paragraph for the note's text. Word numbers the notes where
   * that gives the printed mark. Any other, such as a star, is kept as it is.
   */
  XWPFParagraph refer(XWPFParagraph from, String mark) {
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

  private static CTR markIn(XWPFParagraph paragraph) {
    CTR run = paragraph.getCTP().addNewR();
    run.addNewRPr().addNewRStyle().setVal(StyleSheet.NOTE_MARK);
    return run;
  }
}
