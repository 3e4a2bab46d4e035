package io.pdfworks.esign.sending;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.esign.model.Field;
import io.pdfworks.esign.model.FieldType;
import io.pdfworks.esign.model.Layout;
import io.pdfworks.esign.model.Party;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field as a caller gives it. The rectangle is in points of the page's user space. */
@Schema(name = "FieldInput")
public record FieldRequest(
    @Schema(description = "Letters, digits, dots, dashes and underscores. Left out, one is made.")
        @Nullable String key,
    @Schema(description = "Whose it is. Give this or recipient.") @Nullable String recipientEmail,
    @Schema(description = "Their place among the recipients or the roles, from 1.")
        @Nullable Integer recipient,
    @Schema(requiredMode = Schema.RequiredMode.REQUIRED, implementation = FieldType.class)
        @Nullable String type,
    @Schema(description = "From 1, and 1 if left out.") @Nullable Integer document,
    @Schema(description = "From 1, within its document.") @Nullable Integer page,
    @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable Double x,
    @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable Double y,
    @Nullable Double width,
    @Nullable Double height,
    @Schema(description = "Left out, true for all but a check box.") @Nullable Boolean required,
    @Schema(description = "Repeats it on all pages, at the same displayed place.")
        @Nullable Boolean everyPage,
    @Nullable String label,
    @Schema(description = "What radio buttons that exclude each other share.")
        @Nullable String group,
    @Schema(description = "What a drop-down offers.") @Nullable List<String> choices) {
  private static final double SMALLEST = 4;
  private static final double FARTHEST = 1e6;
  private static final int LONGEST_LABEL = 201;
  private static final int MOST_CHOICES = 500;

  public static Layout addAll(List<FieldRequest> requests, Layout layout, List<Party> parties) {
    Layout all = layout;
    for (int at = 0; at < requests.size(); at++) {
      String param = "fields[" + at + "]";
      all = all.with(Fields.required(requests.get(at), param).toField(all, parties, param + "."));
    }
    return all;
  }

  private Field toField(Layout others, List<Party> parties, String at) {
    FieldType kind = FieldType.of(type, at + "type");
    if (key != null && !key.matches("[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")) {
      throw ApiException.invalid(
          at + "key",
          "A key has up to 64 letters, digits, dots, dashes and underscores, since it goes into a URL.");
    }
    return new Field(
        key == null ? others.freeKey(kind.wireName()) : key,
        kind,
        placeAmong(parties, at),
        fromOne(document, at + "document"),
        fromOne(page, at + "page"),
        within(Fields.required(x, at + "x"), -FARTHEST, at + "x"),
        within(Fields.required(y, at + "y"), -FARTHEST, at + "y"),
        within(width == null ? kind.usualWidth : width, SMALLEST, at + "width"),
        within(height == null ? kind.usualHeight : height, SMALLEST, at + "height"),
        requireNonNullElse(required, kind != FieldType.CHECKBOX),
        Boolean.TRUE.equals(everyPage),
        Fields.text(label, at + "label", LONGEST_LABEL),
        Fields.text(group, at + "group", LONGEST_LABEL),
        kind == FieldType.DROPDOWN ? offered(at + "choices") : List.of());
  }

  private int placeAmong(List<Party> parties, String at) {
    if (recipientEmail == null) {
      return recipient != null ? recipient : parties.size() == 1 ? 1 : 0;
    }
    int place = Party.placeOf(Fields.email(recipientEmail, at + "recipientEmail"), parties);
    if (place == 0) {
      throw ApiException.invalid(
          at + "recipientEmail", recipientEmail + " is none of the recipients. Add them first.");
    }
    return place;
  }

  private List<String> offered(String param) {
    List<String> all =
        Fields.required(choices, param).stream()
            .map(choice -> Fields.text(choice, param, LONGEST_LABEL))
            .filter(choice -> !choice.isEmpty())
            .distinct()
            .toList();
    if (all.isEmpty() || all.size() > MOST_CHOICES) {
      throw ApiException.invalid(param, "A drop-down needs 1 to " + MOST_CHOICES + " choices.");
    }
    return all;
  }

  private static int fromOne(@Nullable Integer number, String param) {
    if (number != null && number < 1) {
      throw ApiException.invalid(param, param + " counts from 1.");
    }
    return requireNonNullElse(number, 1);
  }

  private static double within(double length, double least, String param) {
    if (!(length >= least && length <= FARTHEST)) {
      throw ApiException.invalid(
          param,
          "%s must be from %d to %d points.".formatted(param, (long) least, (long) FARTHEST));
    }
    return length;
  }
}
