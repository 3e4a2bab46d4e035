package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Finds CMaps in the file, or among those that PDF predefines, and reads each once. */
final class CMaps {
  /** Those that come with FontBox, each as {@code -H} and {@code -V}. */
  private static final List<String> BOTH_WAYS =
      List.of(
          ("90ms-RKSJ 90msp-RKSJ 90pv-RKSJ Add-RKSJ B5pc CNS-EUC ETen-B5 ETenms-B5 EUC Ext-RKSJ"
                  + " GB-EUC GBK-EUC GBK2K GBKp-EUC GBpc-EUC HKscs-B5 KSC-EUC KSCms-UHC KSCms-UHC-HW"
                  + " KSCpc-EUC UniCNS-UCS2 UniCNS-UTF16 UniGB-UCS2 UniGB-UTF16 UniJIS-UCS2"
                  + " UniJIS-UCS2-HW UniJIS-UTF16 UniKS-UCS2 UniKS-UTF16")
              .split(" ", -1));

  private static final List<String> COLLECTIONS = List.of("CNS1", "GB1", "Japan1", "Korea1");
  private static final int LONGEST_CHAIN = 8;

  private record Source(COSStream stream, boolean givesText) {}

  private final Host host;
  private final Progress progress;
  private final Map<String, CMap> predefined = new HashMap<>();
  private final Map<Source, CMap> embedded = new HashMap<>();

  CMaps(Host host, Progress progress) {
    this.host = host;
    this.progress = progress;
  }

  static List<String> shipped() {
    List<String> names = new ArrayList<>(List.of("H", "V", "83pv-RKSJ-H"));
    BOTH_WAYS.forEach(name -> names.addAll(List.of(name + "-H", name + "-V")));
    COLLECTIONS.forEach(ordering -> names.add(unicodeMapOf(ordering)));
    return names;
  }

  /**
   * A composite font's /Encoding. Viewers that show it at all take a broken one as the identity.
   */
  CMap encoding(@Nullable COSBase entry) {
    CMap map = entry instanceof COSStream stream ? read(stream, false, 0) : named(Text.of(entry));
    return map.mapsCids() ? map : CMap.identity(map.vertical);
  }

  CMap embedded(COSStream toUnicode) {
    return read(toUnicode, true, 0);
  }

  /** What a CID of one of Adobe's Chinese, Japanese and Korean collections says. */
  @Nullable String textOf(String ordering, int cid) {
    return COLLECTIONS.contains(ordering) && cid > 0
        ? named(unicodeMapOf(ordering)).textOf(cid)
        : null;
  }

  private static String unicodeMapOf(String ordering) {
    return "Adobe-" + ordering + "-UCS2";
  }

  private CMap named(String name) {
    CMap map = predefined.get(name);
    if (map == null) {
      // Later editions of the Japanese maps differ only in the shapes that they pick.
      String file = name.replaceFirst("^UniJIS(2004|Pro|X0213|X02132004)-", "UniJIS-");
      if (shipped().contains(file)) {
        map = new CMap();
        new CMapParser(map, new Bytes(host.resource("cmaps/" + file)), file.endsWith("UCS2"))
            .parse(this::named, progress);
      } else {
        map = CMap.identity(name.endsWith("-V"));
      }
      predefined.put(name, map);
    }
    return map;
  }

  private CMap read(COSStream stream, boolean givesText, int depth) {
    Source source = new Source(stream, givesText);
    CMap map = embedded.get(source);
    if (map == null) {
      map = new CMap();
      COSBase base = stream.getDictionaryObject(Cos.name("UseCMap"));
      if (base instanceof COSName) {
        map.buildOn(named(Text.of(base)));
      } else if (base instanceof COSStream other && depth < LONGEST_CHAIN) {
        map.buildOn(read(other, givesText, depth + 1));
      }
      map.vertical = stream.getInt(Cos.name("WMode"), 0) == 1;
      Bytes text = Filters.tryDecode(stream);
      if (text != null) {
        new CMapParser(map, text, givesText).parse(this::named, progress);
      }
      embedded.put(source, map);
    }
    return map;
  }
}
