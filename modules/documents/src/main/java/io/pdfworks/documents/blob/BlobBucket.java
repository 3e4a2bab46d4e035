package io.pdfworks.documents.blob;

import io.pdfworks.platform.AwsSettings;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PrivateFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.MultipartUpload;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;

/**
 * Blobs in S3. A parser seeks thousands of times, so a blob is read from a copy, and a part of an
 * upload waits on disk too. Those files are ciphertext, and have no name from the moment they are
 * open.
 */
final class BlobBucket implements BlobStore {
  /**
   * S3 takes 10,000 parts, which at this size hold more than the largest file that can be allowed.
   */
  static final int PART_BYTES = 8 << 20;

  private static final Logger log = LoggerFactory.getLogger(BlobBucket.class);
  private static final String PREFIX = "blobs/";

  private final S3Client s3;
  private final String name;
  private final Path spool;

  BlobBucket(AwsSettings settings, Path dataDir) throws IOException {
    name = settings.name();
    spool = PrivateFiles.createFolder(dataDir.resolve("spool"));
    s3 =
        settings
            .configure(S3Client.builder())
            .forcePathStyle(settings.url() != null)
            // Many stores lack the newer checksums, and every segment is authenticated anyway.
            .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
            .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
            .build();
  }

  @Override
  public String bucket() {
    return "s3:" + name;
  }

  @Override
  public Upload create(String storageKey) throws IOException {
    return new PartedUpload(PREFIX + storageKey, newSpoolFile());
  }

  @Override
  public FileChannel open(String storageKey) throws IOException {
    FileChannel copy = newSpoolFile();
    try (InputStream object =
        ask(() -> s3.getObject(request -> request.bucket(name).key(PREFIX + storageKey)))) {
      object.transferTo(Channels.newOutputStream(copy));
      return copy.position(0);
    } catch (IOException | RuntimeException e) {
      copy.close();
      throw e;
    }
  }

  @Override
  public void delete(String storageKey) throws IOException {
    ask(() -> s3.deleteObject(request -> request.bucket(name).key(PREFIX + storageKey)));
  }

  @Override
  public List<String> writtenBefore(Instant moment) throws IOException {
    return ask(() ->
        s3
            .listObjectsV2Paginator(request -> request.bucket(name).prefix(PREFIX))
            .contents()
            .stream()
            .filter(object -> object.lastModified().isBefore(moment))
            .map(object -> object.key().substring(PREFIX.length()))
            .toList());
  }

  @Override
  public void abortUploadsBegunBefore(Instant moment) throws IOException {
    for (MultipartUpload upload :
        ask(() ->
            s3
                .listMultipartUploadsPaginator(request -> request.bucket(name).prefix(PREFIX))
                .uploads()
                .stream()
                .filter(one -> one.initiated().isBefore(moment))
                .toList())) {
      abort(upload.key(), upload.uploadId());
    }
  }

  @Override
  public boolean isUsable() {
    try {
      s3.headBucket(request ->
          request
              .bucket(name)
              .overrideConfiguration(call -> call.apiCallTimeout(Duration.ofSeconds(5))));
      return Files.isWritable(spool);
    } catch (SdkException e) {
      log.warn("The bucket cannot be used: {}", e.getMessage());
      return false;
    }
  }

  @Override
  public void close() {
    s3.close();
  }

  private void abort(String key, String uploadId) throws IOException {
    ask(() -> s3.abortMultipartUpload(request -> request.bucket(name).key(key).uploadId(uploadId)));
  }

  private FileChannel newSpoolFile() throws IOException {
    return FileChannel.open(
        spool.resolve(IdKind.newUuid().toString()),
        StandardOpenOption.CREATE_NEW,
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }

  /** As a fault of storage, after which a job is tried again. */
  private static <T> T ask(Supplier<T> call) throws IOException {
    try {
      return call.get();
    } catch (NoSuchKeyException _) {
      throw new NoSuchFileException("S3 has no such blob");
    } catch (SdkException | UncheckedIOException e) {
      throw new IOException("S3 failed: " + e.getMessage(), e);
    }
  }

  /** A file of no more than one part is sent in one request. */
  private final class PartedUpload extends Upload {
    private final String key;
    private final FileChannel part;
    private final List<CompletedPart> sent = new ArrayList<>();
    private @Nullable String uploadId;

    PartedUpload(String key, FileChannel part) {
      this.key = key;
      this.part = part;
    }

    /** Some stores want all parts but the last to be of one size. */
    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
      for (int done = 0; done < count; ) {
        if (part.size() == PART_BYTES) {
          sendPart();
        }
        done +=
            part.write(
                ByteBuffer.wrap(
                    bytes, offset + done, (int) Math.min(count - done, PART_BYTES - part.size())));
      }
    }

    @Override
    public void close() throws IOException {
      if (uploadId == null) {
        RequestBody body = body();
        ask(() -> s3.putObject(request -> request.bucket(name).key(key), body));
      } else {
        sendPart();
        ask(() ->
            s3.completeMultipartUpload(request ->
                request
                    .bucket(name)
                    .key(key)
                    .uploadId(uploadId)
                    .multipartUpload(all -> all.parts(sent))));
      }
      part.close();
    }

    @Override
    void discard() throws IOException {
      part.close();
      if (uploadId != null) {
        abort(key, uploadId);
      }
    }

    private void sendPart() throws IOException {
      if (uploadId == null) {
        uploadId =
            ask(() -> s3.createMultipartUpload(request -> request.bucket(name).key(key)))
                .uploadId();
      }
      int number = sent.size() + 1;
      RequestBody body = body();
      String tag =
          ask(() ->
                  s3.uploadPart(
                      request ->
                          request.bucket(name).key(key).uploadId(uploadId).partNumber(number),
                      body))
              .eTag();
      sent.add(CompletedPart.builder().partNumber(number).eTag(tag).build());
      part.truncate(0);
    }

    /** The SDK reads it anew to sign it, and for each try. */
    private RequestBody body() throws IOException {
      return RequestBody.fromContentProvider(
          this::partFromStart, part.size(), "application/octet-stream");
    }

    private InputStream partFromStart() {
      try {
        return CloseShieldInputStream.wrap(Channels.newInputStream(part.position(0)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
