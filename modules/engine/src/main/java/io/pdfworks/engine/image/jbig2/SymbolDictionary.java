package io.pdfworks.engine.image.jbig2;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads new symbols, in classes of one height, and says which are passed on (6.5, 7.4.2). */
final class SymbolDictionary {
  /** The standard tables for symbols that are put together from others. */
  private static final List<Integer> AGGREGATE_TABLES = List.of(6, 8, 11, 15, 15, 15, 15, 1);

  private final Input in;
  private final Allowance allowance;
  private final List<Bitmap> symbols;
  private final int total;
  private final boolean keepsContexts;
  private final byte[] genericContexts;
  private final byte[] refinementContexts;
  private final NumberReader heightSteps;
  private final NumberReader widthSteps;
  private final NumberReader exportRuns;

  /** Decodes a symbol as soon as its width is known, where the coding has it so. */
  private Consumer<Bitmap> afterWidth = _ -> {};

  /** Decodes the symbols of a height class at its end, where the coding has it so. */
  private Consumer<List<Bitmap>> afterClass = _ -> {};

  SymbolDictionary(Input in, Referred referred, Allowance allowance) {
    this.in = in;
    this.allowance = allowance;
    symbols = referred.symbols();
    int flags = in.read(16);
    boolean huffman = (flags & 1) != 0;
    boolean aggregates = (flags & 2) != 0;
    boolean inherits = (flags & 0x100) != 0;
    keepsContexts = (flags & 0x200) != 0;
    int template = (flags >> 10) & 3;
    genericContexts =
        inherits
            ? referred.lastDictionary().genericContexts().clone()
            : newContexts(GenericRegion.CONTEXTS);
    refinementContexts =
        inherits
            ? referred.lastDictionary().refinementContexts().clone()
            : newContexts(Refinement.CONTEXTS);
    List<GenericRegion.Movable> places =
        huffman ? List.of() : GenericRegion.readPlaces(in, template);
    GenericRegion generic = new GenericRegion(template, places, genericContexts, allowance);
    Refinement refinement =
        new Refinement(!aggregates || (flags & 0x1000) != 0, in, refinementContexts, allowance);
    in.read(32);
    int added = in.read(32);
    allowance.keep(added);
    total = symbols.size() + added;

    if (huffman) {
      heightSteps = referred.table((flags >> 2) & 3, 4, 2).on(in);
      widthSteps = referred.table((flags >> 4) & 3, 2, 2).on(in);
      NumberReader sizes = referred.table((flags >> 6) & 1, 1, 1).on(in);
      NumberReader partCounts = referred.table((flags >> 7) & 1, 1, 1).on(in);
      exportRuns = StandardTables.get(1).on(in);
      if (aggregates) {
        afterWidth = aggregator(partCounts, huffmanParts(), refinement);
      } else {
        afterClass = members -> readSideBySide(members, sizes.next());
      }
    } else {
      ArithmeticDecoder decoder = new ArithmeticDecoder(in);
      heightSteps = decoder.numbers();
      widthSteps = decoder.numbers();
      exportRuns = decoder.numbers();
      afterWidth =
          aggregates
              ? aggregator(decoder.numbers(), TextCoding.arithmetic(decoder, total), refinement)
              : symbol -> generic.decode(decoder, symbol, false, null);
    }
  }

  Results.Symbols read() {
    for (int height = 0; symbols.size() < total; ) {
      allowance.spend(1);
      height += heightSteps.next();
      int first = symbols.size();
      for (int width = 0, step; (step = widthSteps.nextOrEnd()) != NumberReader.OUT_OF_BAND; ) {
        if (symbols.size() == total) {
          throw Jbig2.damaged();
        }
        width += step;
        Bitmap symbol = allowance.bitmap(width, height);
        afterWidth.accept(symbol);
        symbols.add(symbol);
      }
      afterClass.accept(symbols.subList(first, symbols.size()));
    }
    byte[] none = new byte[0];
    return new Results.Symbols(
        exported(),
        keepsContexts ? genericContexts : none,
        keepsContexts ? refinementContexts : none);
  }

  private byte[] newContexts(int count) {
    return allowance.budget.allocate(count, byte[]::new);
  }

  private TextCoding huffmanParts() {
    int idBits = Math.max(1, TextCoding.bitsFor(total));
    List<CodeTable> tables = AGGREGATE_TABLES.stream().map(StandardTables::get).toList();
    return TextCoding.huffman(in, tables, () -> in.read(idBits), 0);
  }

  private Consumer<Bitmap> aggregator(
      NumberReader partCounts, TextCoding coding, Refinement refinement) {
    TextRegion parts =
        new TextRegion(TextRegion.Layout.AGGREGATE, coding, symbols, refinement, allowance);
    return symbol -> {
      int count = partCounts.next();
      if (count == 1) {
        parts.decodeSingle(symbol);
      } else {
        parts.decode(count, symbol);
      }
    };
  }

  /** One bitmap holds them all: in fax coding, or plain if its size is given as 0 (6.5.9). */
  private void readSideBySide(List<Bitmap> members, int size) {
    long width = members.stream().mapToLong(symbol -> symbol.width).sum();
    Bitmap all =
        allowance.bitmap(
            (int) Math.min(width, Integer.MAX_VALUE),
            members.isEmpty() ? 0 : members.get(0).height);
    if (size == 0) {
      System.arraycopy(in.data, in.take(all.bytes.length).align(), all.bytes, 0, all.bytes.length);
    } else {
      in.take(size).readFax(all, allowance);
    }
    int x = 0;
    for (Bitmap symbol : members) {
      symbol.draw(all, -x, 0, Bitmap.OR, allowance);
      x += symbol.width;
    }
  }

  private List<Bitmap> exported() {
    List<Bitmap> exported = new ArrayList<>();
    boolean exports = false;
    for (int at = 0; at < total; exports = !exports) {
      int run = exportRuns.next();
      if (run < 0 || run > total - at) {
        throw Jbig2.damaged();
      }
      allowance.spend(8L * run);
      exported.addAll(symbols.subList(at, exports ? at + run : at));
      at += run;
    }
    return exported;
  }
}
