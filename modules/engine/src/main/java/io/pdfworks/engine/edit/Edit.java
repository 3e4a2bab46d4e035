package io.pdfworks.engine.edit;

/** One change to a file. Its members have been checked as far as that can be done without it. */
public interface Edit {
  void apply(Desk desk);
}
