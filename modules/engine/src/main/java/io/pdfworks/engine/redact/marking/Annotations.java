package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Which of a page's annotations lie under what is removed. */
public final class Annotations {
  /** In points. One that only grazes a region stays. */
  private static final double GRAZE = 1;

  private static final double SHARE_OF_A_LINK = 0.5;

  private static final List<String> MARKUP =
      List.of("Highlight", "Underline", "StrikeOut", "Squiggly");

  private Annotations() {}

  public static List<COSDictionary> under(List<Targets.Region> regions, COSDictionary page) {
    return regions.isEmpty()
        ? List.of()
        : matching(
            page, (_, rect) -> regions.stream().anyMatch(each -> reaches(each.bounds(), rect)));
  }

  /**
   * A link or a mark on removed words has their exact width, and a link may spell them otherwise.
   */
  public static List<COSDictionary> onWords(List<Area> boxes, COSDictionary page) {
    return matching(
        page,
        (subtype, rect) ->
            (subtype.equals("Link") || subtype.equals("Redact"))
                && boxes.stream().anyMatch(box -> box.shareOf(rect.toArea()) >= SHARE_OF_A_LINK));
  }

  /**
   * A highlight on removed words has their exact width too. It keeps its note, and takes the box's.
   */
  public static void loosenHighlights(List<Area> boxes, COSDictionary page) {
    for (COSDictionary highlight : matching(page, (subtype, _) -> MARKUP.contains(subtype))) {
      Area rect = Bounds.of(Objects.requireNonNull(Box.of(highlight, COSName.RECT))).toArea();
      for (Area box : boxes) {
        if (box.shareOf(rect) >= SHARE_OF_A_LINK
            && rect.bounds().width() <= box.bounds().width() + 2 * GRAZE) {
          Bounds all = box.bounds();
          double[] at = box.corners();
          highlight.setItem(
              COSName.RECT, Decimal.array(all.left(), all.bottom(), all.right(), all.top()));
          highlight.setItem(
              COSName.QUADPOINTS,
              Decimal.array(at[6], at[7], at[4], at[5], at[0], at[1], at[2], at[3]));
          highlight.removeItem(COSName.AP);
        }
      }
    }
  }

  private static boolean reaches(Bounds region, Bounds rect) {
    Bounds shared = region.intersection(rect);
    return (shared.width() > GRAZE && shared.height() > GRAZE)
        || shared.size() >= Math.min(rect.size(), region.size()) / 2;
  }

  private static List<COSDictionary> matching(
      COSDictionary page, BiPredicate<String, Bounds> test) {
    List<COSDictionary> found = new ArrayList<>();
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      Box rect = Box.of(annotation, COSName.RECT);
      if (rect != null
          && test.test(Text.of(annotation.getItem(COSName.SUBTYPE)), Bounds.of(rect))) {
        found.add(annotation);
      }
    }
    return found;
  }
}
