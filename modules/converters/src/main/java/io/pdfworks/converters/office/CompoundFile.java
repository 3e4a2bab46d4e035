package io.pdfworks.converters.office;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import io.pdfworks.converters.office.Findings.Lock;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hslf.usermodel.HSLFSlideShowImpl;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.util.LittleEndian;

/** The container of the old binary formats, and of the newer ones when they are locked. */
final class CompoundFile {
  private static final int FIRST_WORD_97_VERSION = 0xc0;
  private static final int WORD_LOCK_BIT = 0x100;
  private static final int EXCEL_LOCK_RECORD = 0x2f;
  private static final int POWERPOINT_LOCK_TOKEN = 0xf3d1c4df;
  private static final int HEAD_BYTES = 256;

  private final Upload file;
  private final DirectoryNode root;
  private final Path unlocked;

  private CompoundFile(Upload file, DirectoryNode root) {
    this.file = file;
    this.root = root;
    unlocked = file.path().resolveSibling(".unlocked");
  }

  static Findings examine(Upload file) {
    try (POIFSFileSystem container = new POIFSFileSystem(file.path().toFile(), true)) {
      return new CompoundFile(file, container.getRoot()).examine();
    } catch (ToolException refusal) {
      throw refusal;
    } catch (IOException | GeneralSecurityException | RuntimeException _) {
      throw file.damaged();
    }
  }

  private Findings examine() throws IOException, GeneralSecurityException {
    if (has("EncryptedPackage")) {
      return unlockedPackage();
    }
    if (has("WordDocument")) {
      byte[] head = headOf("WordDocument");
      boolean isOld = LittleEndian.getUShort(head, 2) < FIRST_WORD_97_VERSION;
      boolean isLocked = (LittleEndian.getUShort(head, 10) & WORD_LOCK_BIT) != 0;
      return found(isOld ? Format.DOC_95 : Format.DOC, isLocked ? Lock.CLOSED : Lock.NONE);
    }
    if (has("Workbook") || has("Book")) {
      boolean isLocked = hasLockRecord(headOf(has("Workbook") ? "Workbook" : "Book"));
      return found(Format.XLS, isLocked ? Lock.CLOSED : Lock.NONE);
    }
    if (has("PowerPoint Document")) {
      boolean isLocked =
          has("Current User")
              && LittleEndian.getInt(headOf("Current User"), 12) == POWERPOINT_LOCK_TOKEN;
      return isLocked ? unlockedSlides() : found(Format.PPT, Lock.NONE);
    }
    throw file.unsupported(
        "not a Word, Excel or PowerPoint file. It may be from Outlook, Visio or Publisher: print it to PDF there.");
  }

  private Findings unlockedPackage() throws IOException, GeneralSecurityException {
    if (!has("EncryptionInfo")) {
      throw file.unsupported(
          "protected by rights management, which no password opens. Save a copy without it.");
    }
    Decryptor decryptor = Decryptor.getInstance(new EncryptionInfo(root));
    boolean opensWithOwn = !file.password().isEmpty() && decryptor.verifyPassword(file.password());
    // Excel encrypts with a password that everyone knows where a workbook is only write-protected.
    if (!opensWithOwn && !decryptor.verifyPassword(Decryptor.DEFAULT_PASSWORD)) {
      throw file.locked();
    }
    try (InputStream plain = decryptor.getDataStream(root)) {
      Files.copy(plain, unlocked);
    }
    Files.move(unlocked, file.path(), REPLACE_EXISTING);
    return Examination.ofZip(file).with(opensWithOwn ? Lock.OPENED : Lock.NONE);
  }

  /** LibreOffice opens no locked file of this format. */
  private Findings unlockedSlides() throws IOException {
    Biff8EncryptionKey.setCurrentUserPassword(file.password().isEmpty() ? null : file.password());
    try (OutputStream plain = Files.newOutputStream(unlocked)) {
      HSLFSlideShowImpl slides = new HSLFSlideShowImpl(root);
      slides.getPictureData();
      slides.getDocumentSummaryInformation();
      Biff8EncryptionKey.setCurrentUserPassword(null);
      slides.write(plain);
    } catch (EncryptedDocumentException _) {
      throw file.locked();
    } finally {
      Biff8EncryptionKey.setCurrentUserPassword(null);
    }
    Files.move(unlocked, file.path(), REPLACE_EXISTING);
    return found(Format.PPT, Lock.OPENED);
  }

  private static boolean hasLockRecord(byte[] head) {
    for (int at = 0; at + 4 <= head.length; at += 4 + LittleEndian.getUShort(head, at + 2)) {
      if (LittleEndian.getUShort(head, at) == EXCEL_LOCK_RECORD) {
        return true;
      }
    }
    return false;
  }

  private Findings found(Format format, Lock lock) {
    return new Findings(format, lock, has("Macros") || has("_VBA_PROJECT_CUR"), List.of());
  }

  private boolean has(String entry) {
    return root.hasEntryCaseInsensitive(entry);
  }

  private byte[] headOf(String entry) throws IOException {
    try (InputStream in = root.createDocumentInputStream(root.getEntryCaseInsensitive(entry))) {
      return in.readNBytes(HEAD_BYTES);
    }
  }
}
