package io.pdfworks.jobs.state;

import io.pdfworks.engine.Workload;
import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Converter;
import java.util.Locale;

/** Each workload has a queue, which has one name in the database, in Redis and in messages. */
@Converter
public class QueueNames implements AttributeConverter<Workload, String> {
  public static String of(Workload workload) {
    return workload.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public String convertToDatabaseColumn(Workload workload) {
    return of(workload);
  }

  @Override
  public Workload convertToEntityAttribute(String name) {
    return Workload.valueOf(name.toUpperCase(Locale.ROOT));
  }
}
