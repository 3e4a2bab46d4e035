package io.pdfworks.esign.model;

import io.pdfworks.platform.Lowercase;

public enum Routing implements Lowercase {
  SEQUENTIAL,
  PARALLEL
}
