package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.cos.DateSpelling;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Xmp;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Claims;
import io.pdfworks.engine.write.Output;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;

/** Sets values in the information dictionary and in XMP alike: viewers believe one or the other. */
final class MetadataChange {
  /** From this version on, XMP is where a viewer looks. */
  private static final int PDF_2 = 20;

  private final Output output;
  private Xmp xmp;

  private MetadataChange(Output output, Xmp xmp) {
    this.output = output;
    this.xmp = xmp;
  }

  static Output apply(Workbench bench) {
    Options options = bench.options();
    Output output = bench.copyOf(bench.document());
    Xmp old = Xmp.of(output.catalog());
    MetadataChange change =
        new MetadataChange(output, Objects.requireNonNullElse(old, Xmp.empty()));
    for (MetadataField field : MetadataField.values()) {
      options.find(field.option()).ifPresent(value -> change.set(field, value));
    }
    for (CustomField field : options.find(CustomField.OPTION).orElse(List.of())) {
      bench.progress().checkpoint();
      change.set(field);
    }
    if (old == null && output.catalog().getCOSStream(COSName.METADATA) != null) {
      bench
          .warnings()
          .add(
              Warnings.Code.DOCUMENT_DATA_DROPPED,
              bench.document().quotedName()
                  + " has XMP metadata that cannot be read. It was left out, so that no viewer shows old values.");
    }
    boolean needsXmp = old != null || output.version() >= PDF_2;
    output.catalog().setItem(COSName.METADATA, needsXmp ? change.xmp.toObject() : null);
    if (Stream.of(MetadataField.TITLE, MetadataField.LANGUAGE)
        .anyMatch(field -> options.find(field.option()).equals(Optional.of("")))) {
      new Claims(bench.document(), bench.warnings())
          .withdraw(output, Claims.ACCESSIBLE, "which needs a title and a language");
    }
    return output;
  }

  private void set(MetadataField field, String value) {
    COSBase text = value.isEmpty() ? null : Text.toString(value);
    switch (field) {
      case LANGUAGE -> output.catalog().setItem(field.key(), text);
      // The writer would fill a gap with the time of the run.
      case CREATED ->
          output
              .info()
              .setItem(
                  field.key(),
                  text == null ? COSNull.NULL : Text.toString(DateSpelling.toPdf(value)));
      default -> output.info().setItem(field.key(), text);
    }
    xmp = xmp.with(field.property(), listOf(value));
    // Acrobat shows these as keywords too.
    if (field == MetadataField.KEYWORDS && !xmp.valuesOf("dc:subject").isEmpty()) {
      Stream<String> words = Arrays.stream(value.split("[,;]", -1)).map(String::trim);
      xmp = xmp.with("dc:subject", words.filter(word -> !word.isEmpty()).toList());
    }
  }

  /** A new field stays out of XMP, where PDF/A would want a schema for it. */
  private void set(CustomField field) {
    output.info().keySet().removeIf(key -> Text.of(key).equals(field.name()));
    if (!field.value().isEmpty()) {
      output.info().setItem(field.key(), Text.toString(field.value()));
    }
    if (!xmp.valuesOf(field.property()).isEmpty()) {
      xmp = xmp.with(field.property(), listOf(field.value()));
    }
  }

  private static List<String> listOf(String value) {
    return value.isEmpty() ? List.of() : List.of(value);
  }
}
