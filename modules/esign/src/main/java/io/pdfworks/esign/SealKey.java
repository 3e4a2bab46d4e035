package io.pdfworks.esign;

import io.pdfworks.platform.SealSettings;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.SettingException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.X500NameBuilder;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/**
 * The key with which this server seals.
 *
 * @param chain its own certificate first
 */
public record SealKey(PrivateKey key, List<X509Certificate> chain) {
  private static final Duration GENERATED_LIFE = Duration.ofDays(30 * 365);

  /** The operator's, tried out. Each failure names the setting to look at. */
  public static Optional<SealKey> configured(SealSettings settings, Instant now) {
    if (settings.file() == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(read(Files.readAllBytes(settings.file()), settings.password()).tried(now));
    } catch (IOException | GeneralSecurityException e) {
      throw unfit(
          "("
              + settings.file()
              + ") is no PKCS#12 file with an RSA or EC key that "
              + SealSettings.PASSWORD
              + " opens.");
    }
  }

  public static SealKey read(byte[] pkcs12, String password)
      throws IOException, GeneralSecurityException {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(new ByteArrayInputStream(pkcs12), password.toCharArray());
    for (String alias : Collections.list(store.aliases())) {
      if (store.getKey(alias, password.toCharArray()) instanceof PrivateKey key
          && store.getCertificateChain(alias) != null) {
        return new SealKey(
            key,
            Stream.of(store.getCertificateChain(alias)).map(X509Certificate.class::cast).toList());
      }
    }
    throw new GeneralSecurityException("No key with a certificate");
  }

  /**
   * As PKCS#12 with an empty password. It vouches for itself, so readers call it intact and not
   * trusted.
   */
  public static byte[] generate(String host, Instant now)
      throws IOException, GeneralSecurityException, OperatorCreationException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(new ECGenParameterSpec("secp256r1"));
    KeyPair pair = generator.generateKeyPair();
    X500Name name =
        new X500NameBuilder().addRDN(BCStyle.O, host).addRDN(BCStyle.CN, "PDFWorks seal").build();
    var certificate =
        new JcaX509v3CertificateBuilder(
                name,
                new BigInteger(1, Secrets.randomBytes(16)),
                Date.from(now.minus(Duration.ofDays(1))),
                Date.from(now.plus(GENERATED_LIFE)),
                name,
                pair.getPublic())
            .addExtension(
                Extension.keyUsage,
                true,
                new KeyUsage(KeyUsage.digitalSignature | KeyUsage.nonRepudiation))
            .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate()));
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry(
        "seal",
        pair.getPrivate(),
        new char[0],
        new X509Certificate[] {new JcaX509CertificateConverter().getCertificate(certificate)});
    var bytes = new ByteArrayOutputStream();
    store.store(bytes, new char[0]);
    return bytes.toByteArray();
  }

  /** The SHA-256 of its certificate. */
  public String fingerprint() {
    try {
      return HexFormat.of().formatHex(Secrets.sha256().digest(chain.getFirst().getEncoded()));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("A certificate that was read can be written", e);
    }
  }

  public String algorithm() {
    return key.getAlgorithm().equals("EC") ? "SHA256withECDSA" : "SHA256withRSA";
  }

  private SealKey tried(Instant now) throws GeneralSecurityException {
    X509Certificate own = chain.getFirst();
    if (now.isBefore(own.getNotBefore().toInstant())
        || now.isAfter(own.getNotAfter().toInstant())) {
      throw unfit(
          "has a certificate that is valid from %s to %s only. Renew it."
              .formatted(own.getNotBefore().toInstant(), own.getNotAfter().toInstant()));
    }
    boolean[] usage = own.getKeyUsage();
    if (usage != null && !usage[0] && !usage[1]) {
      throw unfit("has a certificate that is not for signing. Get one for digital signatures.");
    }
    Signature trial = Signature.getInstance(algorithm());
    trial.initSign(key);
    byte[] signature = trial.sign();
    trial.initVerify(own.getPublicKey());
    if (!trial.verify(signature)) {
      throw unfit("has a key that is not its certificate's. Export them together again.");
    }
    return this;
  }

  private static SettingException unfit(String predicate) {
    return new SettingException(SealSettings.FILE, predicate);
  }

  @Override
  public String toString() {
    return "SealKey[hidden]";
  }
}
