package io.pdfworks.engine.encrypt;

import io.pdfworks.engine.cos.Bytes;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;

/** A fresh key for one file, and the /Encrypt dictionary from which either password recovers it. */
public final class Lock {
  static final int KEY_BYTES = 32;

  private static final int SALT_BYTES = 8;

  private final byte[] key = Randomness.bytes(KEY_BYTES);
  private final COSDictionary dictionary = aes256ForEverything();

  public Lock(Password user, Password owner, List<Permission> allowed) {
    byte[] userEntry = admit(user, COSName.U, COSName.UE, new byte[0]);
    admit(owner, COSName.O, COSName.OE, userEntry);
    int flags = Permission.flags(allowed);
    dictionary.setInt(COSName.P, flags);
    dictionary.setItem(COSName.PERMS, new COSString(sealed(flags)));
  }

  public COSDictionary dictionary() {
    return dictionary;
  }

  public Encryptor encryptor() {
    return new Encryptor(key);
  }

  /** Stores what recognizes the password, which it also gives, and the key encrypted under it. */
  private byte[] admit(Password password, COSName forCheck, COSName forKey, byte[] userEntry) {
    byte[] checkSalt = Randomness.bytes(SALT_BYTES);
    byte[] keySalt = Randomness.bytes(SALT_BYTES);
    Bytes check = new Bytes(PasswordHash.of(password, checkSalt, userEntry));
    check.write(checkSalt);
    check.write(keySalt);
    RunningCipher wrapper =
        RunningCipher.aesEncrypting(PasswordHash.of(password, keySalt, userEntry));
    dictionary.setItem(forCheck, new COSString(check.toArray()));
    dictionary.setItem(forKey, new COSString(wrapper.apply(key.clone())));
    return check.toArray();
  }

  /** An encrypted copy of /P, by which a reader can tell that /P was changed. */
  private byte[] sealed(int flags) {
    Bytes block = new Bytes(RunningCipher.BLOCK_BYTES);
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      block.write((int) ((long) flags >> shift));
    }
    // True that the metadata is encrypted too, and the specification's marker.
    block.writeAscii("Tadb");
    block.write(Randomness.bytes(4));
    return RunningCipher.aesEncrypting(key).apply(block.toArray());
  }

  private static COSDictionary aes256ForEverything() {
    COSDictionary filter = new COSDictionary();
    filter.setItem(COSName.CFM, COSName.AESV3);
    filter.setName("AuthEvent", "DocOpen");
    filter.setInt(COSName.LENGTH, KEY_BYTES);
    COSDictionary filters = new COSDictionary();
    filters.setItem(COSName.STD_CF, filter);

    COSDictionary encrypt = new COSDictionary();
    encrypt.setName(COSName.FILTER, "Standard");
    encrypt.setInt(COSName.V, 5);
    encrypt.setInt(COSName.R, 6);
    encrypt.setInt(COSName.LENGTH, KEY_BYTES * Byte.SIZE);
    encrypt.setItem(COSName.CF, filters);
    encrypt.setItem(COSName.STM_F, COSName.STD_CF);
    encrypt.setItem(COSName.STR_F, COSName.STD_CF);
    return encrypt;
  }
}
