package io.pdfworks.converters;

import io.pdfworks.converters.sandbox.Sandboxes;
import java.util.List;
import org.springframework.stereotype.Component;

/** How this node's sandboxes are doing, for its operator. */
@Component
public class ConverterHealth {
  /** Of one kind of converter. The breakdowns are those since the server started. */
  public record Activity(String kind, int busy, int warm, long memoryBytes, int breakdowns) {}

  private final Sandboxes sandboxes;

  ConverterHealth(Sandboxes sandboxes) {
    this.sandboxes = sandboxes;
  }

  /** Of the kinds that have been used. */
  public List<Activity> activity() {
    return sandboxes.activity();
  }
}
