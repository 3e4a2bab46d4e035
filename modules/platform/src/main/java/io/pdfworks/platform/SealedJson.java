package io.pdfworks.platform;

import jakarta.persistence.AttributeConverter;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * Stores a record as JSON, encrypted under the master key. Its members' names are a stored format.
 */
public abstract class SealedJson<T> implements AttributeConverter<@Nullable T, byte @Nullable []> {
  private final MasterKey masterKey;
  private final Class<T> type;

  protected SealedJson(MasterKey masterKey, Class<T> type) {
    this.masterKey = masterKey;
    this.type = type;
  }

  public byte[] seal(T value) {
    return masterKey.seal(JsonMapper.shared().writeValueAsBytes(value), SealedText.PURPOSE);
  }

  public T open(byte[] sealed) {
    return JsonMapper.shared().readValue(masterKey.open(sealed, SealedText.PURPOSE), type);
  }

  @Override
  public byte @Nullable [] convertToDatabaseColumn(@Nullable T value) {
    return value == null ? null : seal(value);
  }

  @Override
  public @Nullable T convertToEntityAttribute(byte @Nullable [] sealed) {
    return sealed == null ? null : open(sealed);
  }
}
