package io.pdfworks.esign.seal;

import io.pdfworks.esign.SealKey;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.SealedText;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.util.Optional;
import org.bouncycastle.operator.OperatorCreationException;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;

@Configuration(proxyBeanMethods = false)
class SealKeys {
  /** Of nodes that start together, the first to store its key wins. */
  @Bean
  @DependsOnDatabaseInitialization
  SealKey sealKey(
      Settings settings, PublicAddress address, JdbcClient sql, MasterKey masterKey, Clock clock)
      throws IOException, GeneralSecurityException, OperatorCreationException {
    Optional<SealKey> configured = SealKey.configured(settings.seal(), clock.instant());
    if (configured.isPresent()) {
      return configured.get();
    }
    var stored = sql.sql("select pkcs12 from seal_key").query((row, _) -> row.getBytes(1));
    if (stored.optional().isEmpty()) {
      byte[] fresh = SealKey.generate(URI.create(address.fixedUrl("")).getHost(), clock.instant());
      sql.sql("insert into seal_key (pkcs12) values (?) on conflict do nothing")
          .param(masterKey.seal(fresh, SealedText.PURPOSE))
          .update();
    }
    return SealKey.read(masterKey.open(stored.single(), SealedText.PURPOSE), "");
  }
}
