package io.pdfworks.converters.office;

import com.sun.star.awt.XFontMappingUse;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import io.pdfworks.engine.facilities.OfficePrinter.Substitute;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jodconverter.local.office.LocalOfficeContext;
import org.jspecify.annotations.Nullable;

/**
 * Sees which fonts text is really drawn in, since a file lists many that it never uses.
 *
 * @param tracker null before LibreOffice 7.3
 */
record FontWatch(@Nullable XFontMappingUse tracker) {
  /** Its own font for bullets and formulas, into which it translates those of Windows. */
  private static final String SYMBOLS = "OpenSymbol";

  static FontWatch started(LocalOfficeContext office) throws com.sun.star.uno.Exception {
    XComponentContext context = Objects.requireNonNull(office.getComponentContext());
    Object toolkit =
        context.getServiceManager().createInstanceWithContext("com.sun.star.awt.Toolkit", context);
    XFontMappingUse tracker = UnoRuntime.queryInterface(XFontMappingUse.class, toolkit);
    if (tracker != null) {
      tracker.startTrackingFontMappingUse();
    }
    return new FontWatch(tracker);
  }

  List<Substitute> finish() {
    if (tracker == null) {
      return List.of();
    }
    return Stream.of(tracker.finishTrackingFontMappingUse())
        .filter(use -> use.usedFonts.length > 0)
        .map(use -> new Substitute(familyOf(use.originalFont), familyOf(use.usedFonts[0])))
        .filter(font -> !font.wanted().isEmpty() && !font.used().equals(SYMBOLS))
        .filter(font -> !squeezed(font.wanted()).equals(squeezed(font.used())))
        .distinct()
        .sorted(Comparator.comparing(Substitute::wanted))
        .toList();
  }

  /** A style may follow a slash, and other choices a semicolon. */
  private static String familyOf(String font) {
    return font.split("[/;]", -1)[0].strip();
  }

  private static String squeezed(String family) {
    return family.replace(" ", "").toLowerCase(Locale.ROOT);
  }
}
