package io.pdfworks.engine.rewrite;

import io.pdfworks.engine.content.Scope;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.scene.Show;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * A run of new text on one baseline. It needs no character or word spacing, scaling or rise.
 *
 * @param font as a list of resources holds it
 * @param toPage from its text space to the page's user space; null to go on from the last run
 * @param showing an operation that shows it, in ASCII
 */
public record Insertion(COSBase font, double size, @Nullable Matrix toPage, String showing) {
  /** The entry by which the show's content knows its font. */
  public static COSBase fontOf(Show show) {
    COSDictionary font = show.state().font().dictionary();
    Scope scope = show.painting().scope();
    COSName name = scope.nameOf(COSName.FONT, entry -> font.equals(Cos.resolve(entry)));
    COSDictionary list = name == null ? null : scope.listOf(COSName.FONT, name);
    return list == null ? font : list.getItem(name);
  }

  /** For a place inside a text object. */
  public String operators(String fontName, Matrix fromPage) {
    String place = toPage == null ? "" : Precise.spell(toPage.then(fromPage)) + " Tm ";
    return "/" + fontName + " " + Precise.spell(size) + " Tf " + place + showing;
  }
}
