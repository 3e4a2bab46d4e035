package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.search.Query;
import java.util.Collection;
import java.util.List;

/**
 * The user's query, and what is added to it outside the pages' own content, where the user chose
 * place by place.
 *
 * @param offPage also the text that regions remove. For appearances and all other content.
 * @param inStrings also the other ways in which removed text is spelt
 */
public record Queries(Query offPage, Query inStrings) {
  public static Queries of(Query own, Collection<String> echoes) {
    Query echoing = own.withPhrases(echoes);
    return new Queries(echoing, echoing);
  }

  public Queries with(Collection<String> respellings) {
    return new Queries(offPage, inStrings.withPhrases(respellings));
  }

  /** A field's value is scrubbed wherever the field lies, so nothing is spared in what shows it. */
  public Targets.OnPage offPageTargets() {
    return new Targets.OnPage(offPage, List.of(), List.of());
  }
}
