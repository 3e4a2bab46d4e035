package io.pdfworks.platform.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.platform.Enclosures;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.Letter;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.util.Optional;
import org.springframework.mail.javamail.MimeMessageHelper;
import org.springframework.web.util.HtmlUtils;

/** Sets a letter as text and as HTML, with nothing that loads from elsewhere. */
record Stationery(String from, String site) {

  void write(Letter letter, Optional<Enclosures.File> attachment, MimeMessage into)
      throws MessagingException, IOException {
    StringBuilder text = new StringBuilder();
    StringBuilder html = new StringBuilder();
    for (String paragraph : letter.paragraphs()) {
      text.append(paragraph).append("\n\n");
      html.append("<p>").append(escaped(paragraph).replace("\n", "<br>")).append("</p>\n");
    }
    Letter.Link link = letter.link();
    if (link != null) {
      text.append(link.label()).append(":\n").append(site).append(link.path()).append('\n');
      html.append(
          """
          <p><a href="%s" style="display:inline-block;padding:10px 18px;border-radius:10px;background:#2446d4;color:#fff;text-decoration:none">%s</a></p>
          """
              .formatted(escaped(site + link.path()), escaped(link.label())));
    }
    var message = new MimeMessageHelper(into, MimeMessageHelper.MULTIPART_MODE_MIXED, UTF_8.name());
    message.setFrom(from, "PDFWorks");
    message.setTo(letter.to());
    Letter.Matter matter = letter.matter();
    message.setSubject(
        letter.subject() + (matter == null ? "" : ": " + Fields.oneLine(matter.title())));
    if (matter != null && matter.replyTo() != null) {
      message.setReplyTo(matter.replyTo());
    }
    message.setText(
        text.toString(),
        """
        <!doctype html>
        <html lang="en"><body style="margin:0;padding:24px;background:#f8f7f4;color:#191b22;font:16px/1.5 system-ui,sans-serif">
        <div style="max-width:520px;margin:auto;padding:28px;background:#fff;border-radius:16px">
        <p style="font-weight:600">PDFWorks</p>
        %s
        </div></body></html>
        """
            .formatted(html));
    if (attachment.isPresent()) {
      message.addAttachment(
          attachment.get().name(), attachment.get().content(), attachment.get().mediaType());
    }
    into.setHeader("Auto-Submitted", "auto-generated");
  }

  private static String escaped(String text) {
    return HtmlUtils.htmlEscape(text, UTF_8.name());
  }
}
