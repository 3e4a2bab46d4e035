package io.pdfworks.engine.rewrite;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.content.Operators;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.run.Progress;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;

/** Writes content again with nothing but the operations that PDF defines. */
final class Tidy {
  private Tidy() {}

  /** The function gives what is to stand in place of each note. */
  static Bytes of(Bytes content, UnaryOperator<String> notes, Progress progress) {
    Bytes out = new Bytes(content.size());
    for (Operations op = new Operations(content); op.next(); ) {
      progress.checkpoint();
      if (op.operator().equals("BI")) {
        out.write(content.array(), op.start(), op.end() - op.start());
        out.write('\n');
      } else if (Operators.exists(op.operator())) {
        for (int at = 0; at < op.count(); at++) {
          writeOperand(content, op, at, notes, out);
        }
        out.writeAscii(op.operator() + "\n");
      }
    }
    return out;
  }

  private static void writeOperand(
      Bytes content, Operations op, int at, UnaryOperator<String> notes, Bytes out) {
    byte[] string = Operators.showsText(op.operator()) ? null : op.string(at);
    if (string != null && !Operators.takesProperties(op.operator())) {
      return;
    }
    boolean isNote = string != null && !COSName.LANG.equals(op.name(at - 1));
    String note = isNote ? Text.of(new COSString(string)) : "";
    String kept = isNote ? notes.apply(note) : "";
    if (kept.equals(note)) {
      out.write(content.array(), op.startOf(at), op.endOf(at) - op.startOf(at));
    } else {
      Syntax.writeString(out, Text.toString(kept).getBytes());
    }
    out.write(' ');
  }
}
