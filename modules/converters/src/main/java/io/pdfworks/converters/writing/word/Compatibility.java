package io.pdfworks.converters.writing.word;

import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTCompatSetting;

/** Without this, Word opens a file in its compatibility mode and lays it out as Word 2007 did. */
final class Compatibility {
  private Compatibility() {}

  static void declareCurrent(XWPFDocument file) {
    CTCompatSetting mode = file.getSettings().getCTSettings().addNewCompat().addNewCompatSetting();
    mode.setName("compatibilityMode");
    mode.setUri("http://schemas.microsoft.com/office/word");
    mode.setVal("15");
  }
}
