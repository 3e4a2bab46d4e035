package io.pdfworks.wasm;

import com.eclipsesource.json.JsonObject;

/**
 * Ends a run that needs something which only the page can get. It is an error so that no tool takes
 * it for a bad file and carries on.
 */
final class Lack extends Error {
  private final JsonObject outcome;

  Lack(JsonObject outcome) {
    this.outcome = outcome;
  }

  JsonObject outcome() {
    return outcome;
  }
}
