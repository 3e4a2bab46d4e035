package io.pdfworks.engine.redact;

import java.util.Set;

/**
 * How to redact, whatever is to go.
 *
 * @param label written in each box; empty for none
 */
public record Settings(
    String label, boolean keepsAttachments, boolean removesUnreadableImages, Set<Step> steps) {

  boolean takes(Step step) {
    return steps.contains(step);
  }
}
