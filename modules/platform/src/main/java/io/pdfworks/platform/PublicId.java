package io.pdfworks.platform;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.UUID;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonSerialize;

/** Has a row's UUID written to JSON as its public id. */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@JsonSerialize(using = PublicId.Writer.class)
public @interface PublicId {
  IdKind value();

  /** Jackson makes one, and asks it for another for each property. */
  final class Writer extends ValueSerializer<UUID> {
    private IdKind kind = IdKind.REQUEST;

    @Override
    public ValueSerializer<?> createContextual(
        SerializationContext context, BeanProperty property) {
      Writer writer = new Writer();
      writer.kind = property.getAnnotation(PublicId.class).value();
      return writer;
    }

    @Override
    public void serialize(UUID id, JsonGenerator json, SerializationContext context) {
      json.writeString(kind.format(id));
    }
  }
}
