package io.pdfworks.engine.read;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Syntax;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;

/** Builds one value from tokens. Its recursion is bounded by the nesting limit. */
final class ObjectParser {
  private static final String[] OBJECT_ENDS = {"endobj", "stream", "startxref"};

  private final Lexer lexer;
  private final Cursor in;
  private final ObjectStore store;
  private final UnaryOperator<byte[]> decryptString;
  private int depth;

  ObjectParser(Lexer lexer, ObjectStore store) {
    this(lexer, store, bytes -> bytes);
  }

  ObjectParser(Lexer lexer, ObjectStore store, UnaryOperator<byte[]> decryptString) {
    this.lexer = lexer;
    this.in = lexer.in;
    this.store = store;
    this.decryptString = decryptString;
  }

  COSBase value() {
    int c = lexer.skipSpace();
    if (Syntax.isDigit(c)) {
      return numberOrReference();
    }
    return switch (c) {
      case '-', '+', '.' -> lexer.number();
      case '/', '(', '[', '<' -> delimited(in.next());
      default -> keyword();
    };
  }

  private COSBase delimited(int opener) {
    if (opener == '/') {
      return lexer.name();
    }
    if (opener == '(') {
      return new COSString(decryptString.apply(lexer.literalString()));
    }
    if (opener == '<' && !in.take('<')) {
      return new COSString(decryptString.apply(lexer.hexString()));
    }
    int limit = store.file().context().limits.nesting();
    if (++depth > limit) {
      throw store
          .file()
          .refusal(
              ToolException.Code.LIMIT_EXCEEDED,
              "nests its objects more than "
                  + limit
                  + " deep, which is the limit. Export it again from the program that made it.");
    }
    COSBase container = opener == '[' ? array() : dictionary();
    depth--;
    return container;
  }

  private COSBase numberOrReference() {
    COSNumber number = lexer.number();
    if (number instanceof COSInteger && Syntax.isDigit(lexer.skipSpace())) {
      long afterFirst = in.position();
      lexer.unsigned();
      if (lexer.skipSpace() == 'R') {
        in.next();
        return store.reference(number.longValue());
      }
      in.seek(afterFirst);
    }
    return number;
  }

  private COSBase keyword() {
    if (in.take("true")) {
      return COSBoolean.TRUE;
    }
    if (in.take("false")) {
      return COSBoolean.FALSE;
    }
    if (!in.take("null") && !atEndOfObject()) {
      lexer.skipJunk();
    }
    return COSNull.NULL;
  }

  private COSArray array() {
    COSArray array = new COSArray();
    for (int c = lexer.skipSpace(); c != ']'; c = lexer.skipSpace()) {
      if (c == '>' || atEndOfObject()) {
        store.file().note(Repair.SYNTAX);
        return array;
      }
      array.add(value());
    }
    in.next();
    return array;
  }

  private SourceDictionary dictionary() {
    SourceDictionary dictionary = new SourceDictionary(store.file());
    for (int c = lexer.skipSpace(); c != '>' || !in.take(">>"); c = lexer.skipSpace()) {
      if (c == '/') {
        in.next();
        entry(dictionary, lexer.name());
      } else if (atEndOfObject()) {
        store.file().note(Repair.SYNTAX);
        break;
      } else {
        lexer.skipJunk();
      }
    }
    return dictionary;
  }

  private void entry(SourceDictionary dictionary, COSName key) {
    if (lexer.skipSpace() == '>') {
      store.file().note(Repair.SYNTAX);
      return;
    }
    COSBase value = value();
    if (!(value instanceof COSNull)) {
      dictionary.put(key, value);
    }
  }

  private boolean atEndOfObject() {
    int c = in.peek();
    if (c != 'e' && c != 's') {
      return c < 0;
    }
    long here = in.position();
    for (String keyword : OBJECT_ENDS) {
      if (in.take(keyword)) {
        in.seek(here);
        return true;
      }
    }
    return false;
  }
}
