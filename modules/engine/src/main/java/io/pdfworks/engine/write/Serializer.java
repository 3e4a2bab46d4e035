package io.pdfworks.engine.write;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Syntax;
import java.io.IOException;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Spells one object. It recurses only into direct values, whose depth the reader has limited. */
final class Serializer {
  private static final String HEX = "0123456789ABCDEF";
  private static final int ESCAPE_BYTES = 3;

  private final Bytes out;
  private final Resolver resolver;
  private final UnaryOperator<byte[]> strings;

  Serializer(Bytes out, Resolver resolver) {
    this(out, resolver, UnaryOperator.identity());
  }

  /** The function gives what to write in place of each string. */
  Serializer(Bytes out, Resolver resolver, UnaryOperator<byte[]> strings) {
    this.strings = strings;
    this.out = out;
    this.resolver = resolver;
  }

  /** Writes a value that the resolver gave. */
  void write(@Nullable COSBase value) throws IOException {
    switch (value) {
      case COSName name -> name(name);
      case COSInteger integer -> separated().writeDecimal(integer.longValue());
      case COSObject reference -> {
        separated().writeDecimal(resolver.queue().numberOf(reference));
        out.writeAscii(" 0 R");
      }
      case COSFloat real -> real.writePDF(separated());
      case COSDictionary dictionary -> {
        openDictionary(dictionary);
        out.writeAscii(">>");
      }
      case COSArray array -> {
        out.write('[');
        for (int i = 0; i < array.size(); i++) {
          write(resolver.member(array.get(i)));
        }
        out.write(']');
      }
      case COSString string -> Syntax.writeString(out, strings.apply(string.getBytes()));
      case COSBoolean flag -> separated().writeAscii(Boolean.toString(flag.getValue()));
      case null, default -> separated().writeAscii("null");
    }
  }

  /** Writes everything up to a stream's data. */
  void openStream(COSDictionary entries, long length) throws IOException {
    openDictionary(entries);
    out.writeAscii("/Length ");
    out.writeDecimal(length);
    out.writeAscii(">>\nstream\n");
  }

  private void openDictionary(COSDictionary dictionary) throws IOException {
    boolean isStream = dictionary instanceof COSStream;
    out.writeAscii("<<");
    for (Map.Entry<COSName, COSBase> entry : dictionary.entrySet()) {
      COSBase value =
          isStream && COSName.LENGTH.equals(entry.getKey())
              ? null
              : resolver.member(entry.getValue());
      if (value != null) {
        name(entry.getKey());
        write(value);
      }
    }
  }

  private void name(COSName name) {
    byte[] bytes = name.getBytes();
    int at = out.reserve(1 + ESCAPE_BYTES * bytes.length);
    byte[] room = out.array();
    room[at++] = '/';
    for (byte b : bytes) {
      if (b > ' ' && b <= '~' && b != '#' && Syntax.isRegular(b)) {
        room[at++] = b;
      } else {
        room[at++] = '#';
        room[at++] = (byte) HEX.charAt((b >> 4) & 15);
        room[at++] = (byte) HEX.charAt(b & 15);
      }
    }
    out.truncate(at);
  }

  /** Two tokens need a space only where the second could be read as more of the first. */
  private Bytes separated() {
    int last = out.size() == 0 ? ' ' : out.array()[out.size() - 1] & 0xff;
    if (last == '/' || Syntax.isRegular(last)) {
      out.write(' ');
    }
    return out;
  }
}
