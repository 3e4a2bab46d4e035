package io.pdfworks.esign.sending;

import io.pdfworks.esign.model.Layout;
import io.pdfworks.esign.model.Packet;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Terms;
import java.util.ArrayList;
import java.util.List;

/** What envelopes are made from. Its members' names are a stored format. */
public record Template(String name, Terms terms, List<Party> roles, Packet packet, Layout layout) {
  /** With nothing of who played them. */
  static List<Party> rolesOf(List<Party> parties) {
    List<Party> roles = new ArrayList<>();
    for (Party party : parties) {
      String title =
          switch (party.role()) {
            case SIGNER -> "Signer ";
            case APPROVER -> "Approver ";
            case CC -> "Copy ";
          };
      roles.add(new Party(title + (roles.size() + 1), "", party.role(), party.routingOrder()));
    }
    return roles;
  }
}
