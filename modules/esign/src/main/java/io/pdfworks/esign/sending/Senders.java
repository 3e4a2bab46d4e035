package io.pdfworks.esign.sending;

import io.pdfworks.accounts.Owners;
import io.pdfworks.engine.Warning;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Loopback;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Settings;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Says who is sending, and whether their mail will get anywhere. */
@Component
public class Senders {
  private final Owners owners;
  private final List<Warning> ofMail = new ArrayList<>();

  Senders(Owners owners, Settings settings, PublicAddress address) {
    this.owners = owners;
    if (settings.mail().smtp() == null) {
      ofMail.add(
          new Warning(
              "mail_not_sent",
              "This server has no SMTP server, so its mail is only written to files and reaches nobody. Its operator can set PDFWORKS_SMTP_URL."));
    }
    if (Loopback.isNamedBy(URI.create(address.fixedUrl("")).getHost())) {
      ofMail.add(
          new Warning(
              "links_are_local",
              "Links in mail lead to "
                  + address.fixedUrl("")
                  + ", which works only on the server itself. Its operator can set PDFWORKS_BASE_URL."));
    }
  }

  public Terms.Sender of(Caller caller) {
    return new Terms.Sender(
        owners.get(caller.user()).name(),
        owners.contactsOf(caller.user()).stream().findFirst().orElse(null),
        caller.ownerId().equals(caller.user()) ? null : owners.get(caller.ownerId()).name());
  }

  void requireVerified(Caller caller) {
    owners.get(caller.user()).requireVerified();
  }

  public List<Warning> mailWarnings() {
    return List.copyOf(ofMail);
  }
}
