package io.pdfworks.engine.tools.security;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class SecurityTools {
  public static final List<Tool> ALL = List.of(new Protect(), new Unlock(), new VerifySignature());

  private SecurityTools() {}
}
