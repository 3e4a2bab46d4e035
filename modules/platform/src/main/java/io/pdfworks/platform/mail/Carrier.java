package io.pdfworks.platform.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.platform.Enclosures;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Letter;
import io.pdfworks.platform.Loopback;
import io.pdfworks.platform.PrivateFiles;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Settings;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.mail.MailSendException;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.stereotype.Component;

/** Takes one letter to the SMTP server, or where there is none to the data folder. */
@Component
class Carrier {
  private static final String TIME_LIMIT_MILLIS = "20000";

  private final JavaMailSenderImpl sender = new JavaMailSenderImpl();
  private final Stationery stationery;
  private final Path folder;
  private final boolean writesFiles;

  private final Enclosures enclosures;

  Carrier(Settings settings, PublicAddress address, Enclosures enclosures) {
    this.enclosures = enclosures;
    stationery = new Stationery(settings.mail().from(), address.fixedUrl(""));
    folder = settings.dataDir().resolve("mail");
    URI smtp = settings.mail().smtp();
    writesFiles = smtp == null;
    // Or the Message-ID would name this machine and its user.
    sender.getJavaMailProperties().setProperty("mail.from", settings.mail().from());
    if (smtp != null) {
      aimAt(smtp);
    }
  }

  boolean writesFiles() {
    return writesFiles;
  }

  void deliver(UUID id, Letter letter) throws MessagingException, IOException {
    MimeMessage message = sender.createMimeMessage();
    Letter.Enclosure enclosure =
        writesFiles || letter.matter() == null ? null : letter.matter().enclosure();
    stationery.write(
        letter, enclosure == null ? Optional.empty() : enclosures.open(enclosure), message);
    if (writesFiles) {
      ByteArrayOutputStream eml = new ByteArrayOutputStream();
      message.writeTo(eml);
      PrivateFiles.write(fileOf(id), eml.toString(UTF_8));
    } else {
      sender.send(message);
    }
  }

  /** Whether the server said that it will never take mail for this address. */
  static boolean refusedAddress(Exception fault) {
    return fault instanceof MailSendException sending
        && Stream.of(sending.getMessageExceptions())
            .anyMatch(cause ->
                cause instanceof SendFailedException failed
                    && failed.getInvalidAddresses() != null
                    && failed.getInvalidAddresses().length > 0);
  }

  void discard(UUID id) throws IOException {
    Files.deleteIfExists(fileOf(id));
  }

  private Path fileOf(UUID id) {
    return folder.resolve(IdKind.MAIL.format(id) + ".eml");
  }

  /** Off this machine, nothing is sent in the clear. */
  private void aimAt(URI smtp) {
    String protocol = smtp.getScheme();
    boolean isPlain = protocol.equals("smtp");
    sender.setProtocol(protocol);
    sender.setHost(smtp.getHost());
    sender.setPort(smtp.getPort() > 0 ? smtp.getPort() : isPlain ? 587 : 465);
    if (smtp.getRawUserInfo() != null) {
      String[] login = (smtp.getRawUserInfo() + ":").replace("+", "%2B").split(":", -1);
      sender.setUsername(URLDecoder.decode(login[0], UTF_8));
      sender.setPassword(URLDecoder.decode(login[1], UTF_8));
    }
    String startsTls = String.valueOf(isPlain && !Loopback.isNamedBy(smtp.getHost()));
    Map.of(
            "starttls.enable",
            startsTls,
            "starttls.required",
            startsTls,
            "ssl.checkserveridentity",
            "true",
            "connectiontimeout",
            TIME_LIMIT_MILLIS,
            "timeout",
            TIME_LIMIT_MILLIS,
            "writetimeout",
            TIME_LIMIT_MILLIS)
        .forEach((name, value) ->
            sender.getJavaMailProperties().setProperty("mail." + protocol + "." + name, value));
  }
}
