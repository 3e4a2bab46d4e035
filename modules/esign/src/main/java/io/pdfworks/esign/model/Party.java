package io.pdfworks.esign.model;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Someone to send to, or in a template the part that someone will play.
 *
 * @param email empty in a template
 * @param routingOrder null for the place in the list, and a turn of their own
 */
public record Party(String name, String email, Role role, @Nullable Integer routingOrder) {
  public static final int MOST = 50;

  public static List<Party> checked(List<Party> parties, String param) {
    if (parties.size() > MOST) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          param,
          "There are more than " + MOST + " " + param + ", which is the limit.");
    }
    Set<String> seen = new HashSet<>();
    for (Party party : parties) {
      String identity = party.email.isEmpty() ? party.name : party.email;
      if (!seen.add(identity.toLowerCase(Locale.ROOT))) {
        throw ApiException.invalid(
            param, identity + " is among the " + param + " twice. Each needs their own.");
      }
    }
    return parties;
  }

  /** From 1, or 0 where nobody has the address. */
  public static int placeOf(String email, List<Party> parties) {
    return IntStream.range(0, parties.size())
            .filter(at -> parties.get(at).email.equalsIgnoreCase(email))
            .findFirst()
            .orElse(-1)
        + 1;
  }
}
