package io.pdfworks.esign.sending;

import io.pdfworks.esign.model.Field;
import io.pdfworks.esign.model.FieldType;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field, as its sender sees it. */
@Schema(name = "Field")
public record FieldView(
    String key,
    FieldType type,
    @Schema(description = "Their place among the recipients or the roles, from 1; 0 for nobody.")
        int recipient,
    @Nullable String recipientEmail,
    int document,
    int page,
    double x,
    double y,
    double width,
    double height,
    boolean required,
    boolean everyPage,
    String label,
    String group,
    List<String> choices,
    @Schema(description = "Once its recipient has signed. Never a signature or initials.")
        @Nullable String value) {
  public static FieldView of(Field field, @Nullable String email, @Nullable String value) {
    return new FieldView(
        field.key(),
        field.type(),
        field.recipient(),
        email,
        field.document(),
        field.page(),
        field.x(),
        field.y(),
        field.width(),
        field.height(),
        field.required(),
        field.everyPage(),
        field.label(),
        field.group(),
        field.choices(),
        field.type().isHandwritten() ? null : value);
  }
}
