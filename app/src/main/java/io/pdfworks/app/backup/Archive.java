package io.pdfworks.app.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.crypto.tink.subtle.AesGcmHkdfStreaming;
import io.pdfworks.platform.KeyFile;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.zip.ZipOutputStream;

/**
 * A backup's file: a line that names the format, a key of its own sealed under the master key, and
 * a zip encrypted with that key. The zip has the schema's version, then the tables, then the blobs.
 */
final class Archive {
  static final String VERSION = "version";
  static final String TABLES = "tables/";
  static final String BLOBS = "blobs/";

  private static final byte[] FORMAT = "PDFWorks backup 1\n".getBytes(UTF_8);
  private static final String PURPOSE = "backup key";
  private static final int KEY_BYTES = 32;
  private static final int SEGMENT_BYTES = 1 << 20;

  private Archive() {}

  static MasterKey masterKey(Settings settings) throws IOException, GeneralSecurityException {
    if (Files.notExists(settings.masterKeyFile())) {
      throw new SettingException(
          Settings.MASTER_KEY_FILE,
          "("
              + settings.masterKeyFile()
              + ") does not exist. Put the installation's master key there.");
    }
    return new KeyFile(settings).open();
  }

  static ZipOutputStream write(OutputStream file, MasterKey masterKey)
      throws IOException, GeneralSecurityException {
    byte[] key = Secrets.randomBytes(KEY_BYTES);
    byte[] sealed = masterKey.seal(key, PURPOSE);
    var head = new DataOutputStream(file);
    head.write(FORMAT);
    head.writeShort(sealed.length);
    head.write(sealed);
    return new ZipOutputStream(cipher(key).newEncryptingStream(file, FORMAT));
  }

  /** Gives the zip's bytes. A read fails where the file was changed or cut short. */
  static InputStream read(InputStream file, MasterKey masterKey)
      throws IOException, GeneralSecurityException {
    var head = new DataInputStream(file);
    if (!Arrays.equals(head.readNBytes(FORMAT.length), FORMAT)) {
      throw new IOException("It is not a PDFWorks backup");
    }
    byte[] key =
        masterKey
            .tryOpen(head.readNBytes(head.readUnsignedShort()), PURPOSE)
            .orElseThrow(() -> new IOException("It was made under another master key"));
    return cipher(key).newDecryptingStream(file, FORMAT);
  }

  private static AesGcmHkdfStreaming cipher(byte[] key) throws GeneralSecurityException {
    return new AesGcmHkdfStreaming(key, "HmacSha256", KEY_BYTES, SEGMENT_BYTES, 0);
  }
}
