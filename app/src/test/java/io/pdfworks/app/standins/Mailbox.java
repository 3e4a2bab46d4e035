package io.pdfworks.app.standins;

import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.Managers;
import com.icegreen.greenmail.mail.MailAddress;
import com.icegreen.greenmail.server.AbstractServer;
import com.icegreen.greenmail.smtp.SmtpManager;
import com.icegreen.greenmail.smtp.SmtpState;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * GreenMail: a real SMTP server that keeps what it is given, but for addresses that start with
 * "nobody".
 */
public final class Mailbox implements AutoCloseable {
  public record Mail(String to, String subject, String text, String html, String pdf) {
    public String token() {
      return text.replaceFirst("(?s).*(?:#token=|/sign/)(\\S+).*", "$1");
    }

    public byte[] attachment() {
      return Base64.getDecoder().decode(pdf);
    }
  }

  private volatile GreenMail server = start(0);

  /** It comes back empty. */
  public void whileAway(Runnable action) {
    int port = server.getSmtp().getPort();
    server.stop();
    try {
      action.run();
    } finally {
      server = start(port);
    }
  }

  public String url() {
    return "smtp://127.0.0.1:" + server.getSmtp().getPort();
  }

  public List<Mail> of(String address) {
    return Stream.of(server.getReceivedMessages())
        .map(Mailbox::read)
        .filter(mail -> mail.to().equals(address))
        .toList();
  }

  /** The newest with this in its subject, once there is one. */
  public Mail awaitMail(String address, String subject) {
    return await()
        .atMost(Duration.ofSeconds(60))
        .until(
            () -> of(address).stream().filter(mail -> mail.subject().contains(subject)).toList(),
            found -> !found.isEmpty())
        .getLast();
  }

  @Override
  public void close() {
    server.stop();
  }

  private static GreenMail start(int port) {
    ServerSetup setup = new ServerSetup(port, "127.0.0.1", ServerSetup.PROTOCOL_SMTP);
    setup.setServerStartupTimeout(60_000);
    GreenMail started =
        new GreenMail(setup) {
          @Override
          protected Map<String, AbstractServer> createServices(
              ServerSetup[] setups, Managers usual) {
            return super.createServices(setups, refusingNobody(usual));
          }
        };
    started.start();
    return started;
  }

  private static Managers refusingNobody(Managers usual) {
    return new Managers() {
      @Override
      public SmtpManager getSmtpManager() {
        return new SmtpManager(usual.getImapHostManager(), usual.getUserManager()) {
          @Override
          public String checkRecipient(SmtpState state, MailAddress address) {
            return address.getEmail().startsWith("nobody") ? "550 No such user" : null;
          }
        };
      }
    };
  }

  private static Mail read(MimeMessage message) {
    try {
      return new Mail(
          message.getAllRecipients()[0].toString(),
          message.getSubject(),
          partOf(message, "text/plain"),
          partOf(message, "text/html"),
          partOf(message, "application/pdf"));
    } catch (MessagingException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String partOf(Part part, String type) throws MessagingException, IOException {
    if (part.isMimeType(type)) {
      return part.getContent() instanceof String text
          ? text
          : Base64.getEncoder().encodeToString(part.getInputStream().readAllBytes());
    }
    StringBuilder found = new StringBuilder();
    if (part.getContent() instanceof Multipart parts) {
      for (int at = 0; at < parts.getCount(); at++) {
        found.append(partOf(parts.getBodyPart(at), type));
      }
    }
    return found.toString();
  }
}
