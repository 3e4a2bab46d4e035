package io.pdfworks.engine.tools.segments;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools that prepare a document for a search index or a language model. */
public final class SegmentTools {
  public static final List<Tool> ALL = List.of(new ToMarkdown(), new Segment());

  private SegmentTools() {}
}
