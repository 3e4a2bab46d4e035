package io.pdfworks.engine.read;

import io.pdfworks.engine.cos.Syntax;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.jspecify.annotations.Nullable;

/** Reads {@code 12 0 obj … endobj} at an offset, and finds where a stream's data really ends. */
final class IndirectObject {
  private IndirectObject() {}

  /** With no expected object, any is taken, and only a direct /Length is believed. */
  static COSBase read(
      ObjectStore store,
      long offset,
      @Nullable SourceObject expected,
      @Nullable Decryptor decryptor) {
    InputFile file = store.file();
    Lexer lexer = new Lexer(new Cursor(file, offset), file);
    long number = lexer.unsigned();
    int generation = (int) lexer.unsigned();
    if (generation < 0 || !lexer.take("obj") || (expected != null && number != expected.number())) {
      throw new MalformedException("no such object here");
    }
    ObjectParser parser =
        decryptor == null
            ? new ObjectParser(lexer, store)
            : new ObjectParser(lexer, store, decryptor.forStrings((int) number, generation));
    COSBase value = parser.value();
    if (!(value instanceof COSDictionary entries) || !lexer.take("stream")) {
      return value;
    }
    long start = startOfData(lexer.in);
    COSBase stated = entries.getItem(COSName.LENGTH);
    if (expected != null
        && stated instanceof SourceObject reference
        && !reference.equals(expected)) {
      stated = reference.peek();
    }
    long length = stated instanceof COSNumber size ? size.longValue() : -1;
    if (!endsStream(file, start, length)) {
      file.note(Repair.STREAM_LENGTH);
      length = measure(file, start);
    }
    UnaryOperator<StreamData> decrypt =
        decryptor == null ? null : decryptor.forStream(entries, (int) number, generation);
    return new SourceStream(
        file, entries, new SourceStream.Extent(start, length), decrypt, expected);
  }

  /** Steps over the line end after the {@code stream} keyword. */
  static long startOfData(Cursor in) {
    long afterKeyword = in.position();
    while (in.peek() == ' ' || in.peek() == '\t') {
      in.next();
    }
    boolean carriageReturn = in.take("\r");
    return in.take("\n") || carriageReturn ? in.position() : afterKeyword;
  }

  static boolean endsStream(InputFile file, long start, long length) {
    if (length < 0 || length > file.length() - start) {
      return false;
    }
    Cursor in = new Cursor(file, start + length);
    while (Syntax.isSpace(in.peek())) {
      in.next();
    }
    return in.take("endstream") || in.take("endobj");
  }

  /** The length of data that runs to a closing keyword, the next object or the end of the file. */
  static long measure(InputFile file, long start) {
    Cursor in = new Cursor(file, start);
    for (int c = in.peek(); c >= 0; c = in.peek()) {
      long here = in.position();
      if (c == 'e' && (in.take("endstream") || in.take("endobj"))) {
        String lineEnd = file.textAt(Math.max(start, here - 2), (int) Math.min(2, here - start));
        int trailing =
            lineEnd.equals("\r\n") ? 2 : lineEnd.endsWith("\n") || lineEnd.endsWith("\r") ? 1 : 0;
        return here - start - trailing;
      }
      in.next();
      if ((c == '\n' || c == '\r') && opensObject(in)) {
        return here - start;
      }
    }
    return file.length() - start;
  }

  private static boolean opensObject(Cursor in) {
    long lineStart = in.position();
    while (Syntax.isDigit(in.peek())) {
      in.next();
    }
    return in.position() > lineStart && in.take(" 0 obj");
  }
}
