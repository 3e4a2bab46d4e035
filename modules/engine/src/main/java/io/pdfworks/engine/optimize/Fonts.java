package io.pdfworks.engine.optimize;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.SubsetTag;
import io.pdfworks.engine.font.TrueTypeProgram;
import io.pdfworks.engine.font.UnreadableFontException;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Works out what each embedded TrueType font has to keep, and cuts it down to that on request. */
final class Fonts {

  /**
   * @param glyphs null for all
   */
  private record Need(@Nullable BitSet glyphs, boolean mapsCharacters, String name) {}

  private final Map<COSStream, Need> needs = new HashMap<>();

  Fonts(Snapshot file, Usage usage, Standards standards, Progress progress) {
    Map<COSStream, List<FontUse>> users = new LinkedHashMap<>();
    Set<COSStream> keptWhole = new HashSet<>();
    for (COSDictionary font : file.dictionaries()) {
      FontUse unused = new FontUse(font);
      if (!FontUse.isDescendant(font) && programOf(unused) instanceof COSStream program) {
        FontUse use = usage.of(font);
        users.computeIfAbsent(program, _ -> new ArrayList<>()).add(use == null ? unused : use);
        if (use == null
            || usage.isOpen(program)
            || (standards.isFirstArchival() && use.isComposite())) {
          keptWhole.add(program);
        }
      }
    }
    users.forEach((program, uses) -> {
      progress.checkpoint();
      try {
        plan(program, uses, keptWhole.contains(program));
      } catch (UnreadableFontException e) {
        // It stays as it is, which is what the viewer had to cope with before.
        needs.remove(program);
      }
    });
    CidTrimming.trim(
        file,
        users.values().stream().flatMap(List::stream).toList(),
        use -> !keptWhole.contains(programOf(use)));
  }

  /** Null if the stream is no TrueType font, or cannot be made any smaller. */
  byte @Nullable [] reduced(COSStream program, Bytes data, boolean dropsHinting) {
    Need need = needs.get(program);
    if (need == null || (need.glyphs == null && !dropsHinting)) {
      return null;
    }
    try {
      return new TrueTypeProgram(data.toArray())
          .reduced(need.glyphs, need.mapsCharacters, dropsHinting, need.name);
    } catch (UnreadableFontException e) {
      return null;
    }
  }

  boolean has(COSStream stream) {
    return needs.containsKey(stream);
  }

  private void plan(COSStream stream, List<FontUse> uses, boolean whole) {
    Bytes data = Filters.tryDecodeIntact(stream);
    if (data == null) {
      return;
    }
    TrueTypeProgram program = new TrueTypeProgram(data.toArray());
    BitSet glyphs = whole ? null : new BitSet();
    for (FontUse use : uses) {
      BitSet more = glyphs == null ? null : program.glyphsFor(use);
      if (glyphs == null || more == null) {
        glyphs = null;
      } else {
        glyphs.or(more);
      }
    }
    // Without a ToUnicode, viewers copy text by reading the font's own character map backwards.
    boolean mapsCharacters =
        uses.stream()
            .anyMatch(use ->
                !use.isComposite()
                    || !(use.font().getDictionaryObject(COSName.TO_UNICODE) instanceof COSStream));
    needs.put(
        stream,
        new Need(glyphs, mapsCharacters, Text.of(uses.get(0).font().getItem(COSName.BASE_FONT))));
    if (glyphs != null) {
      String tag = SubsetTag.of(glyphs);
      uses.forEach(use -> markAsSubset(use, tag));
    }
  }

  private static @Nullable COSBase programOf(FontUse use) {
    return use.descriptor().getDictionaryObject(COSName.FONT_FILE2);
  }

  /** The list of CIDs would now be wrong. */
  private static void markAsSubset(FontUse use, String tag) {
    use.descriptor().removeItem(COSName.CID_SET);
    SubsetTag.rename(use, name -> SubsetTag.isIn(name) ? name : tag + name);
  }
}
