package io.pdfworks.engine.edit;

import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Variants;
import java.util.List;

/**
 * Declares one kind of item of an {@code edits} list.
 *
 * @param name the item's {@code type}
 */
public record EditType(String name, String description, List<Option<?>> members, Reader reader) {
  public interface Reader {
    /** The param names the item, such as {@code edits[2]}. */
    Edit read(Options given, String param);
  }

  /** The type of an item that may be any of these. */
  public static OptionType<Edit> anyOf(List<EditType> types) {
    return Variants.of("type", types.stream().map(EditType::toVariant).toList());
  }

  private Variants.Variant<Edit> toVariant() {
    return new Variants.Variant<>(name, description, OptionType.object(members).map(reader::read));
  }
}
