package io.pdfworks.engine.read;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.encrypt.Spellings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.encryption.StandardSecurityHandler;
import org.jspecify.annotations.Nullable;

/** Derives a file's key from its user or owner password, with PDFBox's standard handler. */
final class FileKey {
  private static final int FIRST_UNICODE_REVISION = 5;

  private final StandardSecurityHandler handler = new StandardSecurityHandler();
  private final COSDictionary encrypt;
  private final int revision;
  private final int permissions;
  private final byte[] id;
  private final byte[] user;
  private final byte[] owner;
  private final boolean coversMetadata;

  private FileKey(COSDictionary encrypt, byte[] id) {
    this.encrypt = encrypt;
    this.id = id;
    revision = encrypt.getInt(COSName.R);
    permissions = encrypt.getInt(COSName.P);
    user = bytes(COSName.U, revision < FIRST_UNICODE_REVISION ? 32 : 48);
    owner = bytes(COSName.O, revision < FIRST_UNICODE_REVISION ? 32 : 48);
    coversMetadata = encrypt.getBoolean(COSName.ENCRYPT_META_DATA, true);
  }

  /** A file that opens without a password opens whatever password is given. */
  static byte[] derive(InputFile file, COSDictionary encrypt, byte[] id, String password) {
    FileKey lock = new FileKey(encrypt, id);
    if (!Text.of(encrypt.getItem(COSName.FILTER)).equals("Standard")
        || lock.revision < 2
        || lock.revision > 6) {
      throw file.refusal(
          ToolException.Code.UNSUPPORTED_FILE_TYPE,
          "is protected by a certificate or a rights server, not by a password. Save an unprotected copy from the program that opens it.");
    }
    List<byte[]> spellings = new ArrayList<>(Spellings.of(password));
    if (!password.isEmpty()) {
      spellings.add(new byte[0]);
    }
    try {
      for (byte[] spelling : spellings) {
        for (int keyBytes : lock.keyLengths()) {
          byte[] key = lock.open(spelling, keyBytes);
          if (key != null) {
            return key;
          }
        }
      }
    } catch (IOException e) {
      throw file.refusal(
          ToolException.Code.CORRUPT_FILE,
          "has damaged encryption settings. Get a new copy of it.");
    }
    throw password.isEmpty()
        ? file.refusal(ToolException.Code.PASSWORD_REQUIRED, "is locked. Give its password.")
        : file.refusal(
            ToolException.Code.PASSWORD_INCORRECT,
            "does not open with that password. Check it and try again.");
  }

  /** /Length is given in bits, in bytes, wrongly or not at all; the password check tells. */
  private Set<Integer> keyLengths() {
    if (revision >= FIRST_UNICODE_REVISION) {
      return Set.of(32);
    }
    int stated = encrypt.getInt(COSName.LENGTH, 40);
    int statedBytes = Math.max(5, Math.min(stated < 40 ? stated : stated / 8, 16));
    return revision == 2 ? Set.of(5) : new LinkedHashSet<>(List.of(statedBytes, 16, 5));
  }

  private byte @Nullable [] open(byte[] password, int keyBytes) throws IOException {
    if (handler.isUserPassword(
        password, user, owner, permissions, id, revision, keyBytes, coversMetadata)) {
      return key(password, keyBytes, false);
    }
    if (!handler.isOwnerPassword(
        password, user, owner, permissions, id, revision, keyBytes, coversMetadata)) {
      return null;
    }
    return revision < FIRST_UNICODE_REVISION
        ? key(handler.getUserPassword(password, owner, revision, keyBytes), keyBytes, false)
        : key(password, keyBytes, true);
  }

  private byte[] key(byte[] password, int keyBytes, boolean asOwner) throws IOException {
    return handler.computeEncryptedKey(
        password,
        owner,
        user,
        bytes(COSName.OE, 32),
        bytes(COSName.UE, 32),
        permissions,
        id,
        revision,
        keyBytes,
        coversMetadata,
        asOwner);
  }

  private byte[] bytes(COSName key, int length) {
    return encrypt.getDictionaryObject(key) instanceof COSString string
        ? Arrays.copyOf(string.getBytes(), length)
        : new byte[length];
  }
}
