package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.platform.Letter;
import io.pdfworks.platform.Outbox;
import org.junit.jupiter.api.Test;

class OutboxTest {
  private final TestServer server = Hosted.SERVER;
  private final String address = Person.newAddress();

  @Test
  void mailWaitsWhileItsServerIsAwayAndThenGoesOnce() {
    Hosted.MAIL.whileAway(() -> {
      server.application().getBean(Outbox.class).send(Letter.of(address, "Grüße", "One line."));
      await().until(() -> log().equals("queued 1 t t"));
    });

    server.sql("update mail set available_at = now() where recipient = ?", address).update();

    assertThat(Hosted.MAIL.awaitMail(address, "Grüße").text()).contains("One line.");
    await().until(() -> log().equals("sent 2 f f"));
    assertThat(Hosted.MAIL.of(address)).hasSize(1);
  }

  /** Whether it has an error, and whether its text is still kept, come last. */
  private String log() {
    return server
        .sql(
            "select concat_ws(' ', state, attempts, last_error is not null, letter is not null) from mail where recipient = ?",
            address)
        .query(String.class)
        .single();
  }
}
