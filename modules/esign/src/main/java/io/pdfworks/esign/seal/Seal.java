package io.pdfworks.esign.seal;

import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import io.pdfworks.esign.SealKey;
import io.pdfworks.platform.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.GregorianCalendar;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.SignatureOptions;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.cms.Attribute;
import org.bouncycastle.asn1.cms.AttributeTable;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.cms.CMSObjectIdentifiers;
import org.bouncycastle.asn1.ess.ESSCertIDv2;
import org.bouncycastle.asn1.ess.SigningCertificateV2;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cms.CMSAbsentContent;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.SignerInformationStore;
import org.bouncycastle.cms.SimpleAttributeTableGenerator;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Adds the one PAdES signature, over the whole file. */
@Component
public class Seal {
  /** Room for a long chain and a time stamp. */
  private static final int SIGNATURE_BYTES = 32 << 10;

  private final SealKey key;

  Seal(SealKey key) {
    this.key = key;
  }

  public String certificateAsPem() {
    return "-----BEGIN CERTIFICATE-----\n"
        + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(certificate())
        + "\n-----END CERTIFICATE-----\n";
  }

  String fingerprint() {
    return key.fingerprint();
  }

  void apply(
      Source pdf, String reason, Instant now, @Nullable TimestampAuthority authority, Sink sink)
      throws IOException {
    try (PDDocument document = Loader.loadPDF(new SourceAccess(pdf));
        var options = new SignatureOptions()) {
      var signature = new PDSignature();
      signature.setFilter(PDSignature.FILTER_ADOBE_PPKLITE);
      signature.setSubFilter(PDSignature.SUBFILTER_ETSI_CADES_DETACHED);
      signature.setReason(reason);
      signature.setSignDate(GregorianCalendar.from(now.atZone(ZoneOffset.UTC)));
      options.setPreferredSignatureSize(SIGNATURE_BYTES);
      document.addSignature(signature, content -> sign(content, authority), options);
      document.saveIncremental(streamTo(sink));
    } finally {
      Engine.forgetNames();
    }
  }

  /** PAdES wants the certificate's hash among what is signed, and no signing time. */
  private byte[] sign(InputStream content, @Nullable TimestampAuthority authority)
      throws IOException {
    MessageDigest digest = Secrets.sha256();
    new DigestInputStream(content, digest).transferTo(OutputStream.nullOutputStream());
    AttributeTable signed =
        new AttributeTable(
                new Attribute(CMSAttributes.contentType, new DERSet(CMSObjectIdentifiers.data)))
            .add(CMSAttributes.messageDigest, new DEROctetString(digest.digest()))
            .add(
                PKCSObjectIdentifiers.id_aa_signingCertificateV2,
                new SigningCertificateV2(new ESSCertIDv2(Secrets.sha256().digest(certificate()))));
    try {
      var generator = new CMSSignedDataGenerator();
      generator.addSignerInfoGenerator(
          new JcaSimpleSignerInfoGeneratorBuilder()
              .setSignedAttributeGenerator(new SimpleAttributeTableGenerator(signed))
              .build(key.algorithm(), key.key(), key.chain().getFirst()));
      generator.addCertificates(new JcaCertStore(key.chain()));
      CMSSignedData signature = generator.generate(new CMSAbsentContent());
      return (authority == null ? signature : stamped(signature, authority))
          .getEncoded(ASN1Encoding.DER);
    } catch (CMSException | OperatorCreationException | GeneralSecurityException e) {
      throw new IOException("The seal's key cannot sign", e);
    }
  }

  private static CMSSignedData stamped(CMSSignedData signature, TimestampAuthority authority)
      throws IOException {
    SignerInformation signer = signature.getSignerInfos().iterator().next();
    var token =
        new Attribute(
            PKCSObjectIdentifiers.id_aa_signatureTimeStampToken,
            new DERSet(authority.stamp(signer.getSignature()).toCMSSignedData().toASN1Structure()));
    return CMSSignedData.replaceSigners(
        signature,
        new SignerInformationStore(
            SignerInformation.replaceUnsignedAttributes(signer, new AttributeTable(token))));
  }

  private byte[] certificate() {
    try {
      return key.chain().getFirst().getEncoded();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("It was read from these bytes", e);
    }
  }

  private static OutputStream streamTo(Sink sink) {
    return new OutputStream() {
      @Override
      public void write(int one) throws IOException {
        sink.write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int count) throws IOException {
        sink.write(bytes, offset, count);
      }
    };
  }
}
