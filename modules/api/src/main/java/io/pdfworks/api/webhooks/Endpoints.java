package io.pdfworks.api.webhooks;

import static java.util.Objects.requireNonNull;

import io.pdfworks.accounts.Holdings;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.Happening;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.OutboundRule;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.SealedText;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The endpoints of one owner at a time. A test key knows only those that are for tests. */
@Service
@Transactional
class Endpoints implements Holdings {
  private static final int MOST = 20;
  private static final int LONGEST_URL = 2000;
  private static final String OWN =
      "select *, former_expires_at > now() as overlaps from webhook_endpoints where owner_id = ? and job_id is null and (is_test or not ?) and ";

  private final JdbcClient sql;
  private final SealedText sealed;
  private final OutboundRule rule;

  Endpoints(JdbcClient sql, MasterKey masterKey, Settings settings) {
    this.sql = sql;
    this.sealed = new SealedText(masterKey);
    this.rule = settings.api().outbound();
  }

  Endpoint create(Caller caller, EndpointRequest request) {
    if (list(ownerAlone(caller.ownerId()), null, MOST).data().size() == MOST) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          "There are " + MOST + " endpoints, which is the limit. Delete one.");
    }
    UUID id = IdKind.newUuid();
    String secret = Secrets.newSigningSecret();
    insert(
        id,
        caller.ownerId(),
        null,
        caller.testMode() || Boolean.TRUE.equals(request.isTest()),
        checked(request.url(), "url"),
        request.descriptionOr(""),
        request.eventsOr(List.of()),
        secret);
    return get(caller, id).telling(secret);
  }

  @EventListener
  void create(Happening.Callback callback) {
    Signatures.requireUsable(callback.secret());
    insert(
        IdKind.newUuid(),
        callback.owner(),
        callback.job(),
        false,
        checked(callback.url(), "callbackUrl"),
        "",
        new String[0],
        callback.secret());
  }

  Endpoint get(Caller caller, UUID id) {
    return select(caller, "id = ?", id).stream().findFirst().orElseThrow(IdKind.ENDPOINT::notFound);
  }

  Page<Endpoint> list(Caller caller, @Nullable String cursor, int limit) {
    return Page.of(
        select(
            caller, "id < ? order by id desc limit " + (limit + 1), IdKind.ENDPOINT.before(cursor)),
        limit,
        endpoint -> IdKind.ENDPOINT.format(endpoint.id()));
  }

  /** Saving one that is disabled, even unchanged, is what makes it active again. */
  Endpoint update(Caller caller, UUID id, EndpointRequest request) {
    Endpoint former = get(caller, id);
    if (request.isTest() != null && request.isTest() != former.isTest()) {
      throw ApiException.invalid("isTest", "An endpoint stays live or for tests. Make another.");
    }
    sql.sql("update webhook_endpoints set url = ?, description = ?, events = ? where id = ?")
        .params(
            Arrays.asList(
                sealed.convertToDatabaseColumn(
                    request.url() == null ? former.url() : checked(request.url(), "url")),
                request.descriptionOr(former.description()),
                request.eventsOr(former.events()),
                id))
        .update();
    sql.sql(
            "update webhook_endpoints set status = 'active', consecutive_failures = 0, failing_since = null where id = ? and status = 'disabled'")
        .param(id)
        .update();
    return get(caller, id);
  }

  Endpoint rotate(Caller caller, UUID id, Duration overlap) {
    String secret = Secrets.newSigningSecret();
    sql.sql(
            "update webhook_endpoints set former_secret = secret, former_expires_at = now() + ? * interval '1 second', secret = ? where id = ?")
        .params(
            Arrays.asList(
                overlap.toSeconds(), sealed.convertToDatabaseColumn(secret), get(caller, id).id()))
        .update();
    return get(caller, id).telling(secret);
  }

  void delete(Caller caller, UUID id) {
    sql.sql("delete from webhook_endpoints where id = ?").param(get(caller, id).id()).update();
  }

  @Override
  public void export(UUID owner, Archive archive) throws IOException {
    archive.addJson("webhook-endpoints.json", list(ownerAlone(owner), null, 2 * MOST).data());
  }

  @Override
  public void destroy(UUID owner) {
    sql.sql("delete from webhook_endpoints where owner_id = ?").param(owner).update();
  }

  private void insert(
      UUID id,
      UUID owner,
      @Nullable UUID job,
      boolean isTest,
      String url,
      String description,
      String[] events,
      String secret) {
    sql.sql(
            "insert into webhook_endpoints (id, owner_id, job_id, is_test, url, description, events, secret) values (?, ?, ?, ?, ?, ?, ?, ?)")
        .params(
            Arrays.asList(
                id,
                owner,
                job,
                isTest,
                sealed.convertToDatabaseColumn(url),
                description,
                events,
                sealed.convertToDatabaseColumn(secret)))
        .update();
  }

  private List<Endpoint> select(Caller caller, String condition, UUID id) {
    return sql.sql(OWN + condition)
        .params(caller.ownerId(), caller.testMode(), id)
        .query((row, _) ->
            new Endpoint(
                row.getObject("id", UUID.class),
                requireNonNull(sealed.convertToEntityAttribute(row.getBytes("url"))),
                row.getString("description"),
                List.of((String[]) row.getArray("events").getArray()),
                row.getBoolean("is_test"),
                Endpoint.Status.valueOf(row.getString("status").toUpperCase(Locale.ROOT)),
                row.getInt("consecutive_failures"),
                row.getBoolean("overlaps")
                    ? row.getTimestamp("former_expires_at").toInstant()
                    : null,
                row.getTimestamp("created_at").toInstant(),
                null))
        .list();
  }

  /** A name is judged only when it is connected to, since what it stands for can change. */
  private String checked(@Nullable String given, String param) {
    String text = Fields.required(given, param).strip();
    try {
      URI url = new URI(text);
      if (text.length() <= LONGEST_URL
          && url.getHost() != null
          && url.getUserInfo() == null
          && url.getPort() <= 0xffff
          && List.of("http", "https").contains(String.valueOf(url.getScheme()))) {
        if (!literalIn(url.getHost()).map(rule::permits).orElse(true)) {
          throw ApiException.invalid(param, Courier.REFUSED);
        }
        return text;
      }
    } catch (URISyntaxException _) {
      // It is refused below.
    }
    throw ApiException.invalid(
        param,
        param
            + " must be a URL such as https://example.com/hooks, with no user or password in it.");
  }

  private static Optional<InetAddress> literalIn(String host) {
    try {
      return Optional.of(
          host.equalsIgnoreCase("localhost")
              ? InetAddress.getLoopbackAddress()
              : InetAddress.ofLiteral(host));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static Caller ownerAlone(UUID owner) {
    return new Caller(owner, null, Set.of(), false, null);
  }
}
