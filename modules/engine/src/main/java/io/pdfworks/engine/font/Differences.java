package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** The names that a simple font's encoding gives to codes itself. */
public final class Differences {
  private Differences() {}

  /** Names are as {@link Text#keyOf} gives them. */
  public static NavigableMap<Integer, String> of(COSDictionary font) {
    NavigableMap<Integer, String> names = new TreeMap<>();
    int code = 0;
    for (COSBase item : Cos.items(Cos.child(font, COSName.ENCODING).getItem(COSName.DIFFERENCES))) {
      COSBase value = Cos.resolve(item);
      if (value instanceof COSNumber number) {
        code = number.intValue();
      } else if (value instanceof COSName name) {
        names.put(code++, Text.keyOfName(name));
      }
    }
    return names.subMap(0, true, 255, true);
  }

  public static COSArray toArray(SortedMap<Integer, String> names) {
    COSArray array = new COSArray();
    names.forEach((code, name) -> {
      if (!names.containsKey(code - 1)) {
        array.add(COSInteger.get(code));
      }
      array.add(Text.keyToName(name));
    });
    return array;
  }
}
