package io.pdfworks.app.standins;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs the stand-ins until its input closes, and prints the variables that lead to them as JSON.
 */
public final class ForBrowserTests {
  private ForBrowserTests() {}

  public static void main(String[] args) throws IOException {
    try (var mailbox = new Mailbox();
        var stripe = new FakeStripe()) {
      stripe.account.create(
          "price", Map.of("lookup_key", "pdfworks_pro", "unit_amount_decimal", "900"));
      stripe.account.create(
          "price", Map.of("lookup_key", "pdfworks_api_starter", "unit_amount_decimal", "2900"));
      stripe.account.create(
          "price",
          Map.of("lookup_key", "pdfworks_api_starter_overage", "unit_amount_decimal", "1.2"));
      HttpServer reader =
          HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
      reader.createContext(
          "/",
          exchange -> {
            byte[] mails =
                JsonMapper.shared()
                    .writeValueAsBytes(mailbox.of(exchange.getRequestURI().getPath().substring(1)));
            exchange.sendResponseHeaders(200, mails.length);
            exchange.getResponseBody().write(mails);
            exchange.close();
          });
      reader.start();
      Map<String, String> variables = new HashMap<>(stripe.settings());
      variables.put("PDFWORKS_SMTP_URL", mailbox.url());
      variables.put("MAILBOX_URL", "http://127.0.0.1:" + reader.getAddress().getPort());
      System.out.println("VARIABLES " + JsonMapper.shared().writeValueAsString(variables));
      System.in.transferTo(OutputStream.nullOutputStream());
      reader.stop(0);
    }
  }
}
