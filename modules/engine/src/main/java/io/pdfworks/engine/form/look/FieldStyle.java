package io.pdfworks.engine.form.look;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.stamp.Alignment;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * How a field's text is set, from its /DA and /Q.
 *
 * @param size 0 for as large as fits
 * @param color the operator that fills with it
 */
public record FieldStyle(COSName font, double size, String color, Alignment alignment) {
  /** The name that viewers know Helvetica by, even where the form does not define it. */
  public static final COSName HELVETICA = Cos.name("Helv");

  /**
   * @param form the /AcroForm dictionary, which has the defaults
   */
  public static FieldStyle of(FieldNode node, COSDictionary form) {
    COSName font = HELVETICA;
    double size = 0;
    String color = "0 g\n";
    String own = Text.keyOf(node.get(COSName.DA));
    String given = own == null || own.isBlank() ? Text.keyOf(form.getItem(COSName.DA)) : own;
    if (own != null && !own.contains("Tf")) {
      given = Objects.requireNonNullElse(Text.keyOf(form.getItem(COSName.DA)), "") + " " + own;
    }
    Operations operations =
        new Operations(new Bytes((given == null ? "" : given).getBytes(ISO_8859_1)));
    while (operations.next()) {
      String operator = operations.operator();
      if (operator.equals("Tf") && operations.count() == 2) {
        font = Objects.requireNonNullElse(operations.name(0), HELVETICA);
        size = Math.abs(operations.number(1));
      } else if (List.of("g", "rg", "k").contains(operator)) {
        String read =
            Inks.fill(
                IntStream.range(0, operations.count()).mapToDouble(operations::number).toArray());
        color = read.isEmpty() ? color : read;
      }
    }
    Alignment alignment =
        switch (node.number(COSName.Q, form.getInt(COSName.Q, 0))) {
          case 1 -> Alignment.CENTER;
          case 2 -> Alignment.END;
          default -> Alignment.START;
        };
    return new FieldStyle(font, size, color, alignment);
  }

  FieldStyle centered() {
    return new FieldStyle(font, size, color, Alignment.CENTER);
  }
}
