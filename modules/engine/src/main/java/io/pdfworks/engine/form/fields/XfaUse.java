package io.pdfworks.engine.form.fields;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Form;

/** Tells the XFA forms that can be filled without their XFA from those that cannot. */
public final class XfaUse {
  private XfaUse() {}

  /** One that asks to be drawn from its XFA is static all the same if its pages have the fields. */
  public static Form.Xfa of(Document document, Progress progress) {
    Form.Xfa stated = document.form().xfa();
    boolean hasFields =
        stated == Form.Xfa.DYNAMIC
            && FieldIndex.of(document, progress).named().stream()
                .filter(field -> field.kind().holdsValue())
                .flatMap(field -> field.widgets().stream())
                .anyMatch(widget -> widget.page() > 0 && !widget.isHidden());
    return hasFields ? Form.Xfa.STATIC : stated;
  }

  /** Refuses dynamic XFA, whose pages and fields exist only inside Adobe's programs. */
  public static void requireOrdinaryFields(Document document, Progress progress) {
    if (of(document, progress) == Form.Xfa.DYNAMIC) {
      throw document
          .file()
          .input()
          .refusal(
              ToolException.Code.UNSUPPORTED_FILE_TYPE,
              "is a dynamic XFA form, which draws its own pages and fields. Fill it or export its data in Adobe Reader, or print it to PDF there and then add fields or text to that copy here.");
    }
  }
}
