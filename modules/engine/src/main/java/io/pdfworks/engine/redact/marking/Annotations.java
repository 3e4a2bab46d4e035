package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Which of a page's annotations lie under what is removed. */
public final class Annotations {
  /** In points. One that only grazes a region stays. */
  private static final double GRAZE = 1;

  private static final double SHARE_OF_A_LINK = 0.5;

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
