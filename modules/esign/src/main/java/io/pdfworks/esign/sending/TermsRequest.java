package io.pdfworks.esign.sending;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.esign.files.Packets;
import io.pdfworks.esign.model.Layout;
import io.pdfworks.esign.model.Packet;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Routing;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.platform.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a request for an envelope and one for a template share. What is left out stays as it is. */
public interface TermsRequest {
  int LONGEST_TITLE = 200;
  int LONGEST_MESSAGE = 4000;

  @Nullable String title();

  @Nullable String message();

  @Nullable String routing();

  @Nullable Boolean allowDelegation();

  @Nullable Boolean detectFields();

  @Nullable List<FieldRequest> fields();

  default Terms over(Terms former) {
    String title = Fields.oneLine(Fields.text(title(), "title", LONGEST_TITLE));
    return new Terms(
        title.isEmpty() ? former.title() : title,
        message() == null ? former.message() : Fields.text(message(), "message", LONGEST_MESSAGE),
        routing() == null
            ? former.routing()
            : Fields.oneOf(routing(), "routing", List.of(Routing.values())),
        requireNonNullElse(allowDelegation(), former.allowDelegation()),
        former.sender());
  }

  /** Text tags always become fields. A file's form fields do where nothing else lays it out. */
  default Layout layOut(Layout start, Packets.Prepared files, List<Party> parties) {
    Layout given = FieldRequest.addAll(requireNonNullElse(fields(), List.of()), start, parties);
    boolean takesForm = requireNonNullElse(detectFields(), given.fields().isEmpty());
    return given
        .with(files.tags(), files.packet())
        .with(takesForm ? files.formFields() : List.of(), files.packet());
  }

  /** What holds where nothing is said. */
  static Terms usual(Packet packet, Terms.Sender sender) {
    String title =
        Wording.shortened(FileNames.stem(packet.parts().getFirst().filename()), LONGEST_TITLE - 1);
    return new Terms(title, "", Routing.SEQUENTIAL, false, sender);
  }
}
