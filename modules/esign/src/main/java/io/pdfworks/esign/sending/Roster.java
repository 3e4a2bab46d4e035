package io.pdfworks.esign.sending;

import io.pdfworks.engine.Warning;
import io.pdfworks.engine.paperwork.Paperwork;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Fields;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A CSV with a row for each envelope, and a name and an address for each of a template's roles. */
final class Roster {
  private static final int FAULTS_NAMED = 10;

  private final Template template;
  private final List<String> faults = new ArrayList<>();
  private final List<Warning> warnings = new ArrayList<>();
  private final List<Envelopes.Recipe> recipes = new ArrayList<>();

  Roster(Template template) {
    this.template = template;
  }

  boolean isKnownColumn(String heading) {
    return columnOf(heading).isPresent();
  }

  List<Warning> warnings() {
    return warnings;
  }

  /** Refuses the whole file for one bad cell, and names them all. */
  List<Envelopes.Recipe> read(Paperwork.Rows rows, Terms terms) {
    Map<String, Integer> columns = columnsOf(rows.header());
    Map<String, Integer> firstRows = new HashMap<>();
    rows.cells()
        .forEach((number, cells) -> {
          Function<String, String> cell =
              column -> columns.containsKey(column) ? cells.get(columns.get(column)) : "";
          try {
            Envelopes.Recipe recipe = recipeOf(cell, terms);
            Integer first =
                firstRows.putIfAbsent(
                    (recipe.terms().title() + recipe.parties()).toLowerCase(Locale.ROOT), number);
            if (first == null) {
              recipes.add(recipe);
            } else {
              faults.add("Row %d repeats row %d.".formatted(number, first));
            }
          } catch (ApiException fault) {
            faults.add(
                "Row %d, %s: %s"
                    .formatted(number, fault.problem().param(), fault.problem().message()));
          }
        });
    if (!faults.isEmpty()) {
      String more =
          faults.size() > FAULTS_NAMED ? " " + faults.size() + " rows are at fault in all." : "";
      throw ApiException.invalid(
          "file",
          "Nothing was sent. "
              + String.join(" ", faults.stream().limit(FAULTS_NAMED).toList())
              + more);
    }
    if (recipes.isEmpty()) {
      throw ApiException.invalid(
          "file", "The file has a header and no rows. Add one for each envelope.");
    }
    return recipes;
  }

  private Envelopes.Recipe recipeOf(Function<String, String> cell, Terms terms) {
    List<Party> parties = new ArrayList<>();
    for (Party role : template.roles()) {
      String name = role.name() + " name";
      String email = role.name() + " email";
      // Mail programs and spreadsheets copy an address as a link, or after a name.
      String address =
          Fields.oneLine(cell.apply(email))
              .replaceFirst("(?i)^mailto:", "")
              .replaceFirst("^[^<>@]*<([^<>]*)>$", "$1");
      parties.add(
          new Party(
              Fields.name(cell.apply(name), name),
              Fields.email(address, email),
              role.role(),
              role.routingOrder()));
    }
    String title =
        Fields.oneLine(Fields.text(cell.apply("title"), "title", TermsRequest.LONGEST_TITLE));
    String message = Fields.text(cell.apply("message"), "message", TermsRequest.LONGEST_MESSAGE);
    var own =
        new Terms(
            title.isEmpty() ? terms.title() : title,
            message.isEmpty() ? terms.message() : message,
            terms.routing(),
            terms.allowDelegation(),
            terms.sender());
    return new Envelopes.Recipe(
        own, template.packet(), Party.checked(parties, "recipients"), template.layout());
  }

  private Map<String, Integer> columnsOf(List<String> header) {
    Map<String, Integer> columns = new HashMap<>();
    List<String> ignored = new ArrayList<>();
    for (int at = 0; at < header.size(); at++) {
      String column = columnOf(header.get(at)).orElse(null);
      if (column == null) {
        ignored.add(
            header.get(at).isBlank() ? "column " + (at + 1) : Wording.quoted(header.get(at)));
      } else if (columns.putIfAbsent(column, at) != null) {
        throw ApiException.invalid(
            "file", "The file has two columns for “%s”. Remove one.".formatted(column));
      }
    }
    List<String> missing =
        required().filter(column -> !columns.containsKey(column)).map(Wording::quoted).toList();
    if (!missing.isEmpty()) {
      throw ApiException.invalid(
          "file",
          "The file’s header lacks "
              + String.join(", ", missing)
              + ". Each role needs a name and an email.");
    }
    if (!ignored.isEmpty()) {
      warnings.add(
          Warnings.Code.COLUMNS_IGNORED.saying(
              "These columns were not used: " + Warnings.some(ignored) + "."));
    }
    return columns;
  }

  /** With one role, “name” and “email” will do. */
  private Optional<String> columnOf(String heading) {
    String given = plain(heading);
    String ofOnlyRole =
        template.roles().size() == 1 ? plain(template.roles().getFirst().name() + heading) : given;
    return Stream.concat(required(), Stream.of("title", "message"))
        .filter(column -> plain(column).equals(given) || plain(column).equals(ofOnlyRole))
        .findFirst();
  }

  private Stream<String> required() {
    return template.roles().stream()
        .flatMap(role -> Stream.of(role.name() + " name", role.name() + " email"));
  }

  private static String plain(String heading) {
    return Normalizer.normalize(heading, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "")
        .replaceFirst("emailaddress$", "email")
        .replaceFirst("fullname$", "name");
  }
}
