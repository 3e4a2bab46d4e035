package io.pdfworks.engine.structure;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** A button's /Opt, which goes by its widgets' order, or by states that are named by number. */
public final class ExportValues {
  private ExportValues() {}

  /** Gives the draft of a field the values that are right once some of its kids are gone. */
  public static void follow(
      COSDictionary field,
      List<COSDictionary> kids,
      Predicate<COSDictionary> stays,
      COSDictionary draft) {
    List<COSBase> values = Cos.items(field.getItem(COSName.OPT));
    if (values.size() != kids.size()) {
      return;
    }
    boolean numbered =
        IntStream.range(0, kids.size())
            .filter(i -> stays.test(kids.get(i)))
            .anyMatch(i ->
                Cos.child(Cos.child(kids.get(i), COSName.AP), COSName.N)
                    .containsKey(Integer.toString(i)));
    List<COSBase> left = new ArrayList<>();
    for (int i = 0; i < kids.size(); i++) {
      if (stays.test(kids.get(i))) {
        left.add(values.get(i));
      } else if (numbered) {
        left.add(Text.toString(""));
      }
    }
    Cos.setArray(draft, COSName.OPT, left);
  }
}
