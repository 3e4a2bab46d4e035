package io.pdfworks.app;

import io.pdfworks.app.standins.FakeStripe;
import io.pdfworks.app.standins.Mailbox;
import io.pdfworks.billing.PriceList;
import java.util.HashMap;
import java.util.Map;

/** A server as a business runs it: with SMTP and Stripe. Started once for all test classes. */
final class Hosted {
  static final Mailbox MAIL = new Mailbox();
  static final FakeStripe STRIPE = new FakeStripe();
  static final TestServer SERVER = start();

  private Hosted() {}

  private static TestServer start() {
    Map<String, String> variables = new HashMap<>(STRIPE.settings());
    variables.put("PDFWORKS_SMTP_URL", MAIL.url());
    variables.put("PDFWORKS_MAIL_FROM", "pdf@example.com");
    TestServer server = TestServer.startForAll(variables);
    server.application().getBean(PriceList.class).publish();
    return server;
  }
}
