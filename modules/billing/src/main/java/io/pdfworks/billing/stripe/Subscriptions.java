package io.pdfworks.billing.stripe;

import io.pdfworks.accounts.Holdings;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the mirror of subscriptions and invoices. */
@Component
public class Subscriptions implements Holdings {
  /** Stripe never revives these. */
  static final String IS_OPEN = "status not in ('canceled', 'incomplete_expired')";

  public record Invoice(
      String id,
      @Nullable String number,
      String status,
      long totalCents,
      String currency,
      @Nullable String url,
      Instant createdAt) {}

  private final JdbcClient sql;

  Subscriptions(JdbcClient sql) {
    this.sql = sql;
  }

  /** Of two that were bought at once, the dearer. */
  public Optional<Subscription> current(UUID owner) {
    return sql.sql(
            """
            select s.* from subscriptions s join plans p on p.key = s.plan
            where owner_id = ? and %s and status <> 'incomplete'
            order by status in ('active', 'trialing') desc, p.price_cents desc, s.id limit 1
            """
                .formatted(IS_OPEN))
        .param(owner)
        .query(Subscription.class)
        .optional();
  }

  public List<Invoice> invoicesOf(UUID owner) {
    return sql.sql("select * from invoices where owner_id = ? order by created_at desc, id")
        .param(owner)
        .query(new SimplePropertyRowMapper<>(Invoice.class))
        .list();
  }

  public Optional<String> customerOf(UUID owner) {
    return sql.sql(
            "select stripe_customer_id from billing_accounts where owner_id = ? and stripe_customer_id is not null")
        .param(owner)
        .query(String.class)
        .optional();
  }

  @Override
  public void export(UUID owner, Archive archive) throws IOException {
    archive.addJson("invoices.json", invoicesOf(owner));
    archive.addJson(
        "usage.json",
        sql.sql(
                """
                select to_char(created_at at time zone 'UTC', 'YYYY-MM-DD') as day, count(*) as tasks, sum(ocr_pages) as "ocrPages"
                from usage_records where owner_id = ? and is_counted group by 1 order by 1
                """)
            .param(owner)
            .query()
            .listOfRows());
  }

  /** Invoices stay, as the law wants. {@link Errands} ends the subscription. */
  @Override
  public void destroy(UUID owner) {
    sql.sql("update billing_accounts set granted_plan = null where owner_id = ?")
        .param(owner)
        .update();
  }
}
