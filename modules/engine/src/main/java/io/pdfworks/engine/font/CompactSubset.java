package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.fontbox.cff.CFFStandardEncoding;

/** A compact font cut down to some glyphs, with no name, CID or shared piece left of the others. */
public final class CompactSubset {
  private static final byte END_OF_GLYPH = 14;

  /** Numbers by which a printer would take this for the font that it was cut from. */
  private static final List<Integer> IDENTIFIERS = List.of(13, 14, CffDictionary.ESCAPED + 35);

  private final CompactProgram font;
  private final CffSubroutines global;
  private final CffParts parts;
  private final BitSet kept = new BitSet();

  /** Takes numbers of glyphs. The missing glyph and the parts of accented letters stay too. */
  public CompactSubset(CompactProgram font, BitSet wanted) {
    this.font = font;
    global = new CffSubroutines(font.strings.next());
    parts = new CffParts(font.data, font.top, font.count());
    Type2Trace trace = new Type2Trace(global);
    Deque<Integer> pending = new ArrayDeque<>(List.of(0));
    wanted.stream().filter(glyph -> glyph < font.count()).forEach(pending::add);
    while (!pending.isEmpty()) {
      int glyph = pending.remove();
      if (!kept.get(glyph)) {
        kept.set(glyph);
        for (int code : trace.run(font.outlines.item(glyph), parts.piecesOf(glyph))) {
          pending.add(font.glyphNamed(CFFStandardEncoding.getInstance().getName(code)));
        }
      }
    }
  }

  public BitSet kept() {
    return kept;
  }

  /** How many glyphs with a name or a CID of their own are left out. */
  public long dropped() {
    return IntStream.range(0, font.count())
        .filter(glyph -> !kept.get(glyph) && font.idOf(glyph) != 0)
        .count();
  }

  /**
   * @param renumbers false where the PDF picks glyphs by their numbers, so that gaps must stay
   */
  public byte[] write(String name, boolean renumbers) {
    int offset = write(name, renumbers, 0, new Bytes(0)).size();
    Bytes rest = new Bytes(4096);
    Bytes whole = write(name, renumbers, offset, rest);
    whole.write(rest.toArray());
    return whole.toArray();
  }

  /** Gives the front, whose size does not depend on the offset at which the rest is to lie. */
  private Bytes write(String name, boolean renumbers, int offset, Bytes rest) {
    List<Integer> replaced = new ArrayList<>(IDENTIFIERS);
    replaced.addAll(
        List.of(
            CompactProgram.CHARSET,
            CompactProgram.OUTLINES,
            CffParts.PRIVATE,
            CffParts.PARTS,
            CffParts.PART_OF_GLYPH));
    replaced.addAll(font.hasOwnEncoding() ? List.of(CompactProgram.ENCODING) : List.of());
    CffDictionary top = font.top.without(replaced);
    Set<Integer> order = new LinkedHashSet<>(List.of(0));
    if (renumbers && font.hasOwnEncoding()) {
      top.putOffsets(CompactProgram.ENCODING, offset);
      rest.write(CffEncoding.write(keptByCode(), order, font::idOf));
    }
    (renumbers ? kept.stream() : IntStream.range(0, kept.length())).forEach(order::add);

    top.putOffsets(CompactProgram.CHARSET, offset + rest.size());
    rest.write(0);
    order.stream()
        .skip(1)
        .forEach(glyph -> BigEndian.write16(rest, kept.get(glyph) ? font.idOf(glyph) : 0));
    if (font.hasCids()) {
      top.putOffsets(CffParts.PART_OF_GLYPH, offset + rest.size());
      rest.write(0);
      order.forEach(glyph -> rest.write(parts.partOf(glyph)));
    }
    top.putOffsets(CompactProgram.OUTLINES, offset + rest.size());
    rest.write(CffIndex.write(order.stream().map(this::outline).toList()));
    parts.write(rest, offset, top, font.hasCids());

    Bytes front = CompactFont.front(name, top, strings());
    front.write(global.write());
    return front;
  }

  private SortedMap<Integer, Integer> keptByCode() {
    SortedMap<Integer, Integer> glyphs = new TreeMap<>();
    font.encoding().forEach((code, name) -> glyphs.put(code, font.glyphNamed(name)));
    glyphs
        .entrySet()
        .removeIf(
            entry -> entry.getKey() > 255 || entry.getValue() == 0 || !kept.get(entry.getValue()));
    return glyphs;
  }

  private byte[] outline(int glyph) {
    return kept.get(glyph) ? font.outlines.item(glyph) : new byte[] {END_OF_GLYPH};
  }

  /** The names of dropped glyphs are emptied, so that the other strings keep their numbers. */
  private List<byte[]> strings() {
    BitSet emptied = new BitSet();
    if (!font.hasCids()) {
      IntStream.range(0, font.count()).forEach(glyph -> emptied.set(font.idOf(glyph)));
      kept.stream().forEach(glyph -> emptied.clear(font.idOf(glyph)));
    }
    return IntStream.range(0, font.strings.count())
        .mapToObj(index ->
            emptied.get(CompactFont.STANDARD_STRINGS + index)
                ? new byte[0]
                : font.strings.item(index))
        .toList();
  }
}
