package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.SubsetTag;
import java.util.Arrays;
import java.util.Locale;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * What a font looks like, judged by its name first, since producers set the descriptor's flags
 * carelessly.
 *
 * @param name without a subset's tag
 */
public record Looks(
    String name, boolean isSerif, boolean isMono, boolean isBold, boolean isItalic) {
  private static final int FIXED_PITCH = 1;
  private static final int SERIF = 2;
  private static final int ITALIC = 1 << 6;
  private static final int FORCE_BOLD = 1 << 18;
  private static final int LEAST_BOLD_WEIGHT = 600;

  private static final String MONO_NAMES =
      "mono courier consolas menlo typewriter cousine cmtt sftt nimbusmon lucidaconsole";
  private static final String SANS_NAMES =
      "sans arial helvet calibri carlito verdana tahoma segoe aptos gothic frutiger futura myriad"
          + " univers roboto lato trebuchet avenir arimo nimbussan cmss sfss grotesk biolinum";
  private static final String SERIF_NAMES =
      "serif times roman georgia garamond cambria caladea minion palatino palladio baskerville"
          + " bookman antiqua century caslon bodoni charter tinos libertin nimbusrom mincho ming"
          + " song simsun cmr cmbx cmti cmmi sfrm sfbx sfti stix utopia sabon";
  private static final String BOLD_NAMES = "bold black heavy demi -medi- cmbx sfbx -bd";
  private static final String ITALIC_NAMES = "ital oblique slant -it- boldit cmti cmmi cmsl sfti";

  public static Looks of(PdfFont font) {
    FontUse parts = new FontUse(font.dictionary());
    COSDictionary descriptor = parts.descriptor();
    String name = SubsetTag.strippedFrom(Text.of(parts.face().getItem(COSName.BASE_FONT)));
    String folded =
        name.toLowerCase(Locale.ROOT).replace(" ", "").replace("mediital", "bolditalic") + "-";
    int flags = descriptor.getInt(COSName.FLAGS, 0);
    boolean isSans = mentions(folded, SANS_NAMES);
    boolean isSerif = !isSans && mentions(folded, SERIF_NAMES);
    return new Looks(
        name,
        isSerif || (!isSans && (flags & SERIF) != 0),
        mentions(folded.replace("monotype", ""), MONO_NAMES)
            || (!isSans && !isSerif && (flags & FIXED_PITCH) != 0),
        mentions(folded, BOLD_NAMES)
            || (flags & FORCE_BOLD) != 0
            || (!isSans
                && !isSerif
                && descriptor.getInt(COSName.FONT_WEIGHT, 0) >= LEAST_BOLD_WEIGHT),
        mentions(folded, ITALIC_NAMES) || (flags & ITALIC) != 0);
  }

  private static boolean mentions(String name, String words) {
    return Arrays.stream(words.split(" ", -1)).anyMatch(name::contains);
  }
}
