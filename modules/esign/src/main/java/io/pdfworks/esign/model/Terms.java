package io.pdfworks.esign.model;

import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedJson;
import jakarta.persistence.Converter;
import org.jspecify.annotations.Nullable;

/** What an envelope says, who says it, and how it travels. */
public record Terms(
    String title, String message, Routing routing, boolean allowDelegation, Sender sender) {
  /**
   * @param email null for a first admin who has chosen none yet
   * @param workspace its name, where they send for one
   */
  public record Sender(String name, @Nullable String email, @Nullable String workspace) {
    public String describe() {
      return name
          + (email == null ? "" : " (" + email + ")")
          + (workspace == null ? "" : " of " + workspace);
    }
  }

  @Converter
  static class Sealed extends SealedJson<Terms> {
    Sealed(MasterKey masterKey) {
      super(masterKey, Terms.class);
    }
  }

  public Terms from(Sender other) {
    return new Terms(title, message, routing, allowDelegation, other);
  }
}
