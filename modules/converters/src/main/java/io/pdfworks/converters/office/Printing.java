package io.pdfworks.converters.office;

import com.sun.star.document.MacroExecMode;
import com.sun.star.document.UpdateDocMode;
import com.sun.star.frame.XStorable;
import com.sun.star.lang.XComponent;
import com.sun.star.util.XCloseable;
import io.pdfworks.converters.office.Findings.Lock;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.facilities.OfficePrinter.Notes;
import io.pdfworks.engine.facilities.OfficePrinter.Order;
import io.pdfworks.engine.facilities.OfficePrinter.Substitute;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jodconverter.local.office.LocalOfficeContext;
import org.jspecify.annotations.Nullable;

/** One file's way through LibreOffice: opened, made ready for paper, written as PDF and closed. */
record Printing(Upload file, Findings findings, Order order, Path pdf) {
  private static final int PDF_A_2B = 2;
  private static final int PDF_1_6 = 16;

  Notes with(LocalOfficeContext office) throws Exception {
    XComponent document = open(office, "");
    boolean needsPassword = document == null && findings.lock() == Lock.CLOSED;
    if (needsPassword && !file.password().isEmpty()) {
      document = open(office, file.password());
    }
    if (document == null) {
      throw needsPassword ? file.locked() : file.damaged();
    }
    try {
      Family family = findings.format().family();
      Sheets sheets = family == Family.CALC ? Sheets.fitted(document) : Sheets.NONE;
      List<Integer> hiddenSlides = family == Family.IMPRESS ? Slides.hiddenIn(document) : List.of();
      if (findings.format() == Format.DOCX
          && findings.lock() != Lock.CLOSED
          && BareLinks.areIn(file)) {
        BareLinks.style(document);
      }
      FontWatch watch = FontWatch.started(office);
      List<Substitute> fonts;
      try {
        export(document);
      } finally {
        fonts = watch.finish();
      }
      return new Notes(
          fonts,
          hiddenSlides,
          sheets.hidden(),
          sheets.shrunk(),
          LinkedFiles.of(document, findings),
          findings.hasMacros(),
          needsPassword || findings.lock() == Lock.OPENED);
    } finally {
      Uno.as(XCloseable.class, document).close(true);
    }
  }

  private @Nullable XComponent open(LocalOfficeContext office, String password) {
    Map<String, Object> how = new HashMap<>();
    how.put("FilterName", findings.format().filter());
    how.put("Hidden", true);
    how.put("MacroExecutionMode", MacroExecMode.NEVER_EXECUTE);
    how.put("UpdateDocMode", UpdateDocMode.NO_UPDATE);
    how.put("AsTemplate", false);
    if (!password.isEmpty()) {
      how.put("Password", password);
    }
    try {
      return Objects.requireNonNull(office.getComponentLoader())
          .loadComponentFromURL(file.path().toUri().toString(), "_blank", 0, Uno.values(how));
    } catch (com.sun.star.io.IOException | com.sun.star.lang.IllegalArgumentException _) {
      return null;
    }
  }

  private void export(XComponent document) {
    Map<String, Object> content =
        Map.of(
            "SelectPdfVersion", order.isArchival() ? PDF_A_2B : PDF_1_6,
            "PageRange", "1-" + Math.min(order.lastPage(), Integer.MAX_VALUE),
            "UseTaggedPDF", true,
            "ExportBookmarks", true,
            "ExportFormFields", false,
            "ExportHiddenSlides", false,
            "IsSkipEmptyPages", true,
            "UseTransitionEffects", false);
    Map<String, Object> how =
        Map.of(
            "FilterName",
            findings.format().family().pdfFilter(),
            "FilterData",
            Uno.values(content));
    try {
      Uno.as(XStorable.class, document).storeToURL(pdf.toUri().toString(), Uno.values(how));
    } catch (com.sun.star.io.IOException _) {
      throw file.refusal(
          ToolException.Code.CONVERSION_FAILED,
          "gave no page. See that it has a slide or a sheet that is neither empty nor hidden.");
    }
  }
}
