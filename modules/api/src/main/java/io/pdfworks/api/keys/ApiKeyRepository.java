package io.pdfworks.api.keys;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface ApiKeyRepository extends Repository<ApiKey, UUID> {
  ApiKey save(ApiKey key);

  long count();

  @Query("from ApiKey where ownerId = :owner and revokedAt is null order by id")
  List<ApiKey> findLive(UUID owner);

  @Query(
      "from ApiKey k left join fetch k.scopes where k.keyHash = :keyHash or k.formerKeyHash = :keyHash")
  Optional<ApiKey> findByHash(String keyHash);
}
