package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.search.Query;
import java.util.Collection;
import java.util.List;

/**
 * The user's query, and the text that regions remove. The second is looked for everywhere but in
 * the pages' own content, where the user chose place by place.
 */
public final class Queries {
  private final Query own;
  private final Query everywhere;
  private final Query echoesAlone;

  public Queries(Query own, Collection<String> echoes) {
    this.own = own;
    everywhere = own.withPhrases(echoes);
    echoesAlone = Targets.NOTHING.withPhrases(echoes);
  }

  public Query own() {
    return own;
  }

  public Query everywhere() {
    return everywhere;
  }

  /** Regions remove an annotation whole or not at all, so its appearance is only searched. */
  public Targets.OnPage inAppearances(Targets.OnPage page) {
    return new Targets.OnPage(
        page.query().isEmpty() ? echoesAlone : everywhere, List.of(), page.spared());
  }

  public Targets.OnPage inUnplacedContent() {
    return new Targets.OnPage(everywhere, List.of(), List.of());
  }
}
