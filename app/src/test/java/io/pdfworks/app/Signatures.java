package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes certificates and signed files with BouncyCastle, and reads them with our tool and
 * poppler's.
 */
final class Signatures {
  enum Use {
    AUTHORITY,
    SIGNING,
    TIME
  }

  record Identity(KeyPair keys, X509Certificate certificate) {
    /** On a curve such as {@code secp256r1}, or {@code RSA}. With no issuer, it issues itself. */
    static Identity of(String name, String kind, Use use, Identity issuer, Duration life)
        throws Exception {
      var generator = KeyPairGenerator.getInstance(kind.equals("RSA") ? "RSA" : "EC");
      if (kind.equals("RSA")) {
        generator.initialize(2048);
      } else {
        generator.initialize(new ECGenParameterSpec(kind));
      }
      KeyPair keys = generator.generateKeyPair();
      var subject = new X500Name("CN=" + name);
      var builder =
          new JcaX509v3CertificateBuilder(
                  issuer == null
                      ? subject
                      : new X500Name(issuer.certificate.getSubjectX500Principal().getName()),
                  BigInteger.valueOf(System.nanoTime()),
                  Date.from(Instant.EPOCH),
                  Date.from(Instant.now().plus(life)),
                  subject,
                  keys.getPublic())
              .addExtension(
                  Extension.basicConstraints, true, new BasicConstraints(use == Use.AUTHORITY));
      if (use == Use.TIME) {
        builder.addExtension(
            Extension.extendedKeyUsage,
            true,
            new ExtendedKeyUsage(KeyPurposeId.id_kp_timeStamping));
      }
      PrivateKey signing = (issuer == null ? keys : issuer.keys).getPrivate();
      var signer =
          new JcaContentSignerBuilder(
                  signing.getAlgorithm().equals("RSA") ? "SHA256withRSA" : "SHA256withECDSA")
              .build(signing);
      return new Identity(
          keys, new JcaX509CertificateConverter().getCertificate(builder.build(signer)));
    }

    String pem() throws Exception {
      return "-----BEGIN CERTIFICATE-----\r\n"
          + Base64.getMimeEncoder().encodeToString(certificate.getEncoded())
          + "\r\n-----END CERTIFICATE-----\r\n";
    }

    Path save(Path file, String password) throws Exception {
      KeyStore store = KeyStore.getInstance("PKCS12");
      store.load(null, null);
      store.setKeyEntry(
          "key", keys.getPrivate(), password.toCharArray(), new X509Certificate[] {certificate});
      try (OutputStream out = Files.newOutputStream(file)) {
        store.store(out, password.toCharArray());
      }
      return file;
    }

    byte[] sign(byte[] pdf, String algorithm, Identity... issuers) throws Exception {
      var generator = new CMSSignedDataGenerator();
      generator.addSignerInfoGenerator(
          new JcaSimpleSignerInfoGeneratorBuilder()
              .setProvider(new BouncyCastleProvider())
              .build(algorithm, keys.getPrivate(), certificate));
      generator.addCertificates(
          new JcaCertStore(
              Stream.concat(Stream.of(this), Stream.of(issuers))
                  .map(Identity::certificate)
                  .toList()));
      try (PDDocument document = Loader.loadPDF(pdf)) {
        var signature = new PDSignature();
        signature.setFilter(PDSignature.FILTER_ADOBE_PPKLITE);
        signature.setSubFilter(PDSignature.SUBFILTER_ADBE_PKCS7_DETACHED);
        document.addSignature(
            signature,
            content -> {
              try {
                return generator
                    .generate(new CMSProcessableByteArray(content.readAllBytes()))
                    .getEncoded();
              } catch (CMSException e) {
                throw new IOException(e);
              }
            });
        var out = new ByteArrayOutputStream();
        document.saveIncremental(out);
        return out.toByteArray();
      }
    }
  }

  private Signatures() {}

  static JsonNode verify(byte[] pdf, Map<String, String> options) {
    var out = new ByteArrayOutputStream();
    var request =
        new io.pdfworks.engine.Request(
            "verify-signature",
            List.of(Source.of("a.pdf", pdf)),
            JsonMapper.shared().writeValueAsString(options),
            System.currentTimeMillis());
    try {
      new Engine(Limits.DEFAULT, new PackagedHost()).run(request, out::write, Monitor.NONE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return JsonMapper.shared().readTree(out.toByteArray());
  }

  /** What one of poppler's programs prints. The file stands in for {@code FILE}. */
  static String poppler(byte[] pdf, String... command) throws Exception {
    Path file = Files.write(Files.createTempFile("signed", ".pdf"), pdf);
    try {
      Process process =
          new ProcessBuilder(
                  Stream.of(command)
                      .map(word -> word.equals("FILE") ? file.toString() : word)
                      .toList())
              .redirectErrorStream(true)
              .start();
      return new String(process.getInputStream().readAllBytes(), UTF_8);
    } finally {
      Files.delete(file);
    }
  }

  static String pdfsig(byte[] pdf) throws Exception {
    return poppler(pdf, "pdfsig", "-nocert", "FILE");
  }

  static String textOf(byte[] pdf) throws Exception {
    return poppler(pdf, "pdftotext", "-layout", "FILE", "-");
  }
}
