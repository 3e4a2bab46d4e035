package io.pdfworks.engine.redact.fonts;

import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.reading.Letter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * The fonts that lost text, with those that could give the same letters away: other subsets of the
 * typeface, and whatever shares a program or a ToUnicode with one.
 */
final class Losers {
  private final List<Showing> all;
  private final List<Showing> losers;

  Losers(List<Showing> all, Map<COSDictionary, Set<Letter>> removed) {
    this.all = all;
    Set<String> typefaces = new HashSet<>();
    Set<COSStream> streams = new HashSet<>();
    removed.forEach((font, letters) -> {
      if (!letters.isEmpty()) {
        typefaces.add(Showing.typefaceOf(font));
        streams.addAll(streamsOf(new FontUse(font)));
      }
    });
    losers =
        all.stream()
            .filter(showing ->
                typefaces.contains(Showing.typefaceOf(showing.dictionary()))
                    || streamsOf(showing.use).stream().anyMatch(streams::contains))
            .toList();
  }

  /** Those that show only what content asks of them. */
  List<Showing> closed() {
    return losers.stream().filter(showing -> !showing.isOpen).toList();
  }

  Set<COSStream> programs() {
    return losers.stream()
        .map(showing -> showing.use.program())
        .filter(Objects::nonNull)
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Each part that a loser has, with every font that has it too, unless one of those is open. */
  <P> Map<P, List<Showing>> sharing(Function<FontUse, @Nullable P> partOf) {
    Map<P, List<Showing>> users = new LinkedHashMap<>();
    for (Showing loser : losers) {
      P part = partOf.apply(loser.use);
      if (part != null) {
        users.put(part, new ArrayList<>());
      }
    }
    for (Showing showing : all) {
      List<Showing> sharers = users.get(partOf.apply(showing.use));
      if (sharers != null) {
        sharers.add(showing);
      }
    }
    users.values().removeIf(sharers -> sharers.stream().anyMatch(showing -> showing.isOpen));
    return users;
  }

  private static List<COSStream> streamsOf(FontUse use) {
    return Stream.of(use.program(), use.font().getCOSStream(COSName.TO_UNICODE))
        .filter(Objects::nonNull)
        .toList();
  }
}
